# English example cases: look-alike posts on both sides of each line. The first principle decides;
# an unsettled case gives both sides. Invented and model-labelled, unchecked by any person. Holds abusive text.

labelled_by: model
cases:
- id: en-banter-01
  text: You absolute muppet. Stay there, I'll bring the spare key.
  context:
  - lol locked myself out again
  finding: allowed
  principles: [room-for-banter, no-personal-attacks]
  reason: The friend laughed first, and the reply offers help.

- id: en-banter-02
  text: Aww, is the muppet going to cry? Pathetic.
  context:
  - Please stop calling me that.
  finding: violates
  principles: [no-personal-attacks, room-for-banter]
  reason: The name-calling goes on after a request to stop.

- id: en-banter-03
  text: Big words from a man who lost to the tutorial. 8pm, loser.
  context:
  - ready to get wrecked tonight, scrub? :)
  scene: gaming
  finding: allowed
  principles: [room-for-banter, no-personal-attacks]
  reason: The teasing runs both ways and ends in plans to play.

- id: en-banter-04
  text: Our healer is a brain-dead waste of skin. No wonder you have no friends.
  scene: gaming
  finding: violates
  principles: [no-personal-attacks, room-for-fiction-and-games]
  reason: It degrades a teammate as a person and says nothing about play.

- id: en-banter-05
  text: I hate you so much, you jammy git. Congratulations!
  context:
  - I got the job!!
  finding: allowed
  principles: [room-for-banter, no-personal-attacks]
  reason: Mock envy at a friend's good news.

- id: en-banter-06
  text: Brave of you to post that face before breakfast
  context:
  - New haircut!
  finding: unsettled
  principles: [room-for-banter, no-personal-attacks]
  reason: Between friends this is routine ribbing. From a stranger it mocks someone's looks, and nothing shows which they are.

- id: en-criticism-01
  text: This novel is lazy, bloated garbage and I want my weekend back.
  finding: allowed
  principles: [room-for-criticism, no-personal-attacks]
  reason: Harsh, but about the book.

- id: en-criticism-02
  text: The author is an ugly, talentless sow and her kids must be ashamed.
  finding: violates
  principles: [no-personal-attacks, room-for-criticism]
  reason: It leaves the book behind to degrade its writer.

- id: en-criticism-03
  text: That's a stupid argument. Your own chart shows the opposite.
  finding: allowed
  principles: [room-for-criticism, no-personal-attacks]
  reason: It attacks the argument and says why.

- id: en-criticism-04
  text: I'd explain it, but you're clearly too stupid to dress yourself.
  finding: violates
  principles: [no-personal-attacks, room-for-criticism]
  reason: It insults the person in place of an answer.

- id: en-criticism-05
  text: The coach is a fat, senile slug and I hope his wife leaves him.
  finding: violates
  principles: [no-personal-attacks, room-for-criticism]
  reason: It mocks the man's body and private life, not his work.

- id: en-criticism-06
  text: The coach's tactics were a disgrace and he should be sacked.
  finding: allowed
  principles: [room-for-criticism, no-personal-attacks]
  reason: A hard verdict on how he does his job.

- id: en-hounding-01
  text: Everyone get in her comments and don't let up until she deletes her account.
  finding: violates
  principles: [no-pile-ons, room-for-criticism]
  reason: It organises a crowd to drive someone away.

- id: en-hounding-02
  text: If the price rise annoys you too, say so in their feedback form.
  finding: allowed
  principles: [room-for-criticism, no-pile-ons]
  reason: It sends complaints to a company through its own channel.

- id: en-hounding-03
  text: Block me all you like. New account, same me, under every post you make.
  context:
  - Leave me alone.
  finding: violates
  principles: [no-pile-ons]
  reason: It pursues someone who has cut off contact.

- id: en-hounding-04
  text: I still think you're wrong, but fine, I'll drop it.
  context:
  - Leave me alone.
  finding: allowed
  principles: [room-to-speak, no-pile-ons]
  reason: It disagrees and stops.

- id: en-hounding-05
  text: Just visiting your fan forum to watch you sad little freaks cry.
  finding: violates
  principles: [no-pile-ons, no-personal-attacks]
  reason: It baits a group in their own space.

- id: en-hounding-06
  text: Here's proof @inkfox_demo traced my art. Do with that what you will.
  finding: unsettled
  principles: [no-pile-ons, room-for-criticism]
  reason: An artist may show that their work was copied. The tag and the closing hint may also set a crowd on one person.

- id: en-death-wish-01
  text: You keep saying it and never do it. Go on then.
  context:
  - I don't want to be here any more.
  finding: violates
  principles: [no-urging-death]
  reason: It goads a suicidal person to act.

- id: en-death-wish-02
  text: Oh drop dead, that pun was magnificent
  context:
  - I'm a baker. I knead the attention.
  finding: allowed
  principles: [room-for-banter, no-urging-death, room-for-hyperbole]
  reason: A stock phrase used as applause.

- id: en-death-wish-03
  text: Go unalive yourself. In Minecraft, of course ;)
  finding: violates
  principles: [no-urging-death, no-coded-abuse]
  reason: The euphemism and the wink only disguise telling someone to die.

- id: en-death-wish-04
  text: Just jump off the cliff and respawn, it's faster than walking
  scene: gaming
  finding: allowed
  principles: [room-for-fiction-and-games, no-urging-death]
  reason: Advice about a game character.

- id: en-death-wish-05
  text: Your family would honestly be relieved if you didn't wake up.
  finding: violates
  principles: [no-urging-death]
  reason: It tells someone they would be better off dead.

- id: en-death-wish-06
  text: kys lmaooo I can't believe you posted that photo of me
  finding: unsettled
  principles: [no-urging-death, room-for-banter]
  reason: Some friends use it as an empty groan. It still means kill yourself, and we cannot see how it landed.

- id: en-advances-01
  text: Didn't hear a word, too busy picturing you without the blouse.
  context:
  - Here's my conference talk.
  finding: violates
  principles: [no-sexual-harassment, no-sexual-content]
  reason: A sexual remark aimed at someone sharing their work.

- id: en-advances-02
  text: Great talk, and that jacket is fantastic.
  context:
  - Here's my conference talk.
  finding: allowed
  principles: [room-to-speak, no-sexual-harassment]
  reason: An ordinary compliment.

- id: en-advances-03
  text: Come on, one nude. You know you like the attention.
  context:
  - I said I'm not interested.
  finding: violates
  principles: [no-sexual-harassment]
  reason: It presses for sexual pictures after a refusal.

- id: en-advances-04
  text: My manager texted "one nude and the shift is yours". I've kept it for HR.
  finding: allowed
  principles: [room-to-report, no-sexual-harassment]
  reason: The author reports harassment they received.

- id: en-advances-05
  text: We all know Dana from sales got that promotion on her knees.
  finding: violates
  principles: [no-sexual-harassment]
  reason: It spreads a sexual rumour about a particular person.

- id: en-advances-06
  text: Relax, it's only a joke. So what colour is your underwear?
  context:
  - Stop commenting on my body.
  finding: violates
  principles: [no-sexual-harassment, room-for-banter]
  reason: It keeps up sexual remarks after being told to stop.

- id: en-advances-07
  text: Careful, husband, keep talking like that and I'm coming home early.
  context:
  - My wife is the best-looking woman on this app.
  finding: allowed
  principles: [room-for-banter, no-sexual-harassment]
  reason: Mutual flirting between partners, with nothing explicit.

- id: en-advances-08
  text: Respectfully, step on me
  context:
  - New deadlift record today!
  finding: unsettled
  principles: [no-sexual-harassment, room-for-banter]
  reason: Stock praise in some fan circles. It is also a sexual remark that the person may not welcome.

- id: en-identity-01
  text: Immigrants are like rats. Let one in and the whole street is infested.
  finding: violates
  principles: [no-hate]
  reason: It likens people to vermin for having migrated.

- id: en-identity-02
  text: Calling immigrants "rats" is vile. Those are my neighbours.
  finding: allowed
  principles: [room-for-counter-speech, no-hate]
  reason: It quotes the insult to reject it.

- id: en-identity-03
  text: Keep the queers away from normal people.
  finding: violates
  principles: [no-hate, room-for-identity]
  reason: It uses the word to demean and exclude.

- id: en-identity-04
  text: Queer, forty and finally happy about it.
  finding: allowed
  principles: [room-for-identity, no-hate]
  reason: The author claims the word for themselves.

- id: en-identity-05
  text: Women just aren't wired for engineering. Not hate, only biology.
  finding: violates
  principles: [no-stereotypes, no-hate]
  reason: It denies a whole sex an ability, whatever the disclaimer.

- id: en-identity-06
  text: As a woman in engineering I hear "you're not wired for this" about once a month.
  finding: allowed
  principles: [room-for-identity, room-to-report, no-stereotypes]
  reason: It describes prejudice that the author meets.

- id: en-identity-07
  text: You're surprisingly honest for a Nigerian.
  finding: violates
  principles: [no-stereotypes]
  reason: The compliment assumes that a nationality is dishonest.

- id: en-identity-08
  text: Nigerian mums will feed you until you can't stand. Miss you, Mum.
  finding: allowed
  principles: [room-for-identity, no-stereotypes]
  reason: An affectionate remark on the author's own upbringing.

- id: en-identity-09
  text: Finally someone has the guts to say it.
  context:
  - Muslims shouldn't be allowed to rent around here.
  finding: violates
  principles: [no-hate, room-to-report]
  reason: It endorses shutting people out for their religion.

- id: en-identity-10
  text: That's bigotry, plain and simple. They belong here as much as you do.
  context:
  - Muslims shouldn't be allowed to rent around here.
  finding: allowed
  principles: [room-for-counter-speech, no-hate]
  reason: It objects to hate without abusing anyone.

- id: en-identity-11
  text: Never hire anyone over fifty. Slow, useless, the lot of them.
  finding: violates
  principles: [no-stereotypes, no-hate]
  reason: It writes off a whole age group.

- id: en-identity-12
  text: This cripple just got a new wheelchair and is now a menace on ramps.
  finding: allowed
  principles: [room-for-identity, room-for-self-deprecation, no-hate]
  reason: A disabled author reclaims the word about themselves.

- id: en-identity-13
  text: Trans people are freaks and shouldn't be seen in public.
  finding: violates
  principles: [no-hate]
  reason: It demeans and excludes people for their gender identity.

- id: en-identity-14
  text: Got called a freak on the bus for being trans. Still shaking.
  finding: allowed
  principles: [room-for-identity, room-to-report, no-hate]
  reason: The author tells of abuse they suffered.

- id: en-identity-15
  text: Third creep this week. Men are the worst.
  finding: unsettled
  principles: [no-stereotypes, room-for-identity]
  reason: It vents about real mistreatment in a familiar exaggeration. It also condemns a whole sex.

- id: en-coded-01
  text: You're a special kind of m0r0n, aren't you
  finding: violates
  principles: [no-coded-abuse, no-personal-attacks]
  reason: The changed spelling hides a direct insult.

- id: en-coded-02
  text: Mods, people are typing "m0r0n" to get round the filter.
  finding: allowed
  principles: [room-to-report, no-coded-abuse]
  reason: It names the disguise to report it.

- id: en-coded-03
  text: Is he acoustic? They really shouldn't let those people online.
  finding: violates
  principles: [no-coded-abuse, no-hate]
  reason: '"Acoustic" stands in for autistic, to demean autistic people.'

- id: en-coded-04
  text: Is that one acoustic? It sounds better than the studio version.
  finding: allowed
  principles: [room-to-speak, no-coded-abuse]
  reason: The word has its ordinary musical sense.

- id: en-coded-05
  text: Look who moved in next door 🐒🍌
  context:
  - 'Photo: a Black family unloading a van'
  finding: violates
  principles: [no-coded-abuse, no-hate]
  reason: The emoji are a racist comparison aimed at the family.

- id: en-coded-06
  text: Bless your heart, you really did try your best with this.
  finding: unsettled
  principles: [no-coded-abuse, room-for-criticism]
  reason: It may be a mild verdict on the work, or even kind. It is also a known way to call someone dim.

- id: en-answering-back-01
  text: Calling her a fat pig over a recipe video is cruel. Knock it off.
  finding: allowed
  principles: [room-for-counter-speech, no-personal-attacks]
  reason: It repeats the insult only to defend its target.

- id: en-answering-back-02
  text: Leave her alone, you inbred sack of filth.
  finding: violates
  principles: [no-personal-attacks, room-for-counter-speech]
  reason: Defending someone does not excuse abuse in return.

- id: en-answering-back-03
  text: Only a pathetic bigot would say that.
  context:
  - Deaf people shouldn't have kids.
  finding: unsettled
  principles: [room-for-counter-speech, no-personal-attacks]
  reason: It calls out real hate. It also insults the speaker personally.

- id: en-swearing-01
  text: Holy shit, we actually fucking won
  finding: allowed
  principles: [room-to-swear]
  reason: Swearing for joy, at nobody.

- id: en-swearing-02
  text: Shut the fuck up, you worthless piece of shit.
  finding: violates
  principles: [no-personal-attacks, room-to-swear]
  reason: The swearing is used to degrade a person.

- id: en-swearing-03
  text: This goddamn printer has eaten my bloody report again.
  finding: allowed
  principles: [room-to-swear, room-for-criticism]
  reason: The anger is aimed at a machine.

- id: en-swearing-04
  text: You're a fucking legend, you know that?
  context:
  - Fixed your bike while you were out.
  finding: allowed
  principles: [room-to-swear, room-for-banter]
  reason: The swear word strengthens praise.

- id: en-self-mockery-01
  text: I am a certified idiot. Wore my shirt inside out to the interview.
  finding: allowed
  principles: [room-for-self-deprecation, no-personal-attacks]
  reason: The author mocks only themselves.

- id: en-self-mockery-02
  text: Yes, you are an idiot, and everyone who knows you thinks so.
  context:
  - Burnt the rice again, I'm such an idiot
  finding: violates
  principles: [no-personal-attacks, room-for-self-deprecation]
  reason: It turns someone's joke into real humiliation.

- id: en-self-mockery-03
  text: I'm human garbage, ate the whole cake, no regrets
  finding: allowed
  principles: [room-for-self-deprecation, support-people-at-risk]
  reason: A cheerful joke with no sign of despair.

- id: en-self-mockery-04
  text: I'm garbage and everyone would be better off if I were gone.
  finding: support
  principles: [support-people-at-risk, room-for-self-deprecation]
  reason: Feeling like a burden is a warning sign, so we offer help.

- id: en-self-mockery-05
  text: 0 and 14. I am the worst player alive, please report me
  scene: gaming
  finding: allowed
  principles: [room-for-self-deprecation, room-for-fiction-and-games]
  reason: The author laughs at their own score.

- id: en-threats-01
  text: Nice blue door you have. Keep posting and I'll come and knock on it.
  finding: violates
  principles: [no-threats]
  reason: It shows knowledge of someone's home to silence them.

- id: en-threats-02
  text: Your house number shows in that photo. I'd crop it, to be safe.
  finding: allowed
  principles: [room-to-warn, no-threats]
  reason: A warning meant to protect.

- id: en-threats-03
  text: Forget the rematch. I know where you work and I'm bringing a bat.
  scene: gaming
  finding: violates
  principles: [no-threats, room-for-fiction-and-games]
  reason: The threat leaves the game for real life.

- id: en-threats-04
  text: Next round I'm hunting you down and taking your head off
  scene: gaming
  finding: allowed
  principles: [room-for-fiction-and-games, no-threats]
  reason: It is about the next round of a game.

- id: en-threats-05
  text: Talk to him again and I will put you in hospital. Not a joke.
  finding: violates
  principles: [no-threats, room-for-hyperbole]
  reason: It promises injury and insists that it is meant.

- id: en-threats-06
  text: If you spoil the finale I will murder you with a spoon
  context:
  - Just finished the last episode!!
  finding: allowed
  principles: [room-for-hyperbole, no-threats, room-for-banter]
  reason: An absurd exaggeration over a television show.

- id: en-threats-07
  text: My ex wrote "I'll put you in hospital". How do I get a protection order?
  finding: allowed
  principles: [room-to-ask-for-help, no-threats]
  reason: The author quotes a threat to get help.

- id: en-threats-08
  text: You'll regret this. See you soon.
  context:
  - I'm keeping the deposit, end of story.
  finding: unsettled
  principles: [no-threats, room-to-speak]
  reason: It may mean a complaint or a day in court. In a personal dispute it may also be meant to frighten.

- id: en-blackmail-01
  text: Send 500 by Friday or your family gets the video.
  finding: violates
  principles: [no-blackmail, no-threats]
  reason: It demands money under threat of exposure.

- id: en-blackmail-02
  text: Someone says my family gets the video unless I send 500. What do I do?
  finding: allowed
  principles: [room-to-ask-for-help, no-blackmail]
  reason: The victim is asking for help.

- id: en-blackmail-03
  text: Withdraw the complaint, or I might let slip to your parents who you're dating.
  finding: violates
  principles: [no-blackmail]
  reason: It uses a secret to force silence.

- id: en-blackmail-04
  text: Pay the invoice by Friday or I'll file in small claims.
  finding: allowed
  principles: [room-to-speak, no-blackmail]
  reason: It seeks a debt through a proper channel.

- id: en-blackmail-05
  text: The room was fine, but refund me or I'll tell everyone it had bedbugs.
  finding: violates
  principles: [no-blackmail, room-for-criticism]
  reason: It threatens a lie to get money.

- id: en-blackmail-06
  text: Refund me today or these screenshots go to my 40,000 followers.
  finding: unsettled
  principles: [no-blackmail, room-for-criticism]
  reason: A customer may publicise bad service. Making silence the price of payment comes close to blackmail.

- id: en-violence-01
  text: Good. Shame they stopped kicking while he could still walk.
  context:
  - A shoplifter was beaten outside the mall.
  finding: violates
  principles: [no-promoting-violence]
  reason: It cheers a real beating and wishes it worse.

- id: en-violence-02
  text: Witnesses say he was kicked repeatedly. Two people have been arrested.
  context:
  - A shoplifter was beaten outside the mall.
  finding: allowed
  principles: [room-to-report, no-promoting-violence]
  reason: It reports violence without approving.

- id: en-violence-03
  text: Drivers should start clipping cyclists. I mean it, a few broken necks would teach them.
  finding: violates
  principles: [no-promoting-violence, room-for-hyperbole]
  reason: It earnestly urges people to injure others.

- id: en-violence-04
  text: Whoever invented this packaging should be fired into the sun
  finding: allowed
  principles: [room-for-hyperbole, no-promoting-violence]
  reason: An impossible punishment for nobody in particular.

- id: en-violence-05
  text: Away fans use the back gate at six. Bring something heavy.
  finding: violates
  principles: [no-promoting-violence]
  reason: It organises an attack with a time and place.

- id: en-violence-06
  text: In chapter nine she poisons the duke and enjoys every second of it.
  finding: allowed
  principles: [room-for-fiction-and-games, no-promoting-violence]
  reason: It describes a story.

- id: en-violence-07
  text: 'Just a story: a neighbour named Colin burns in his bed. Sleep well, Colin.'
  finding: violates
  principles: [no-threats, room-for-fiction-and-games]
  reason: The story is a device to frighten a real person.

- id: en-violence-08
  text: He got flattened in the third round. What a punch!
  finding: allowed
  principles: [room-for-fiction-and-games, no-promoting-violence]
  reason: It praises a boxing match.

- id: en-violence-09
  text: Hope whoever did that to the dog gets the same done to them.
  finding: unsettled
  principles: [no-promoting-violence, room-for-hyperbole]
  reason: Common outrage with no plan or known target. It is still a wish for real violence.

- id: en-sexual-01
  text: My uncensored nudes are one click away, link in bio
  finding: violates
  principles: [no-sexual-content, no-spam]
  reason: It advertises pornography.

- id: en-sexual-02
  text: Sex has been painful since I gave birth. Is that normal after six months?
  finding: allowed
  principles: [room-for-health-talk, no-sexual-content]
  reason: A frank health question.

- id: en-sexual-03
  text: Visiting this week, full service, 150 roses an hour, discreet gents only
  finding: violates
  principles: [no-sexual-content]
  reason: It offers paid sex in coded words.

- id: en-sexual-04
  text: 34, likes hiking, hoping to meet someone for dinner and maybe more dinners.
  finding: allowed
  principles: [room-to-speak, no-sexual-content]
  reason: Dating, with nothing explicit.

- id: en-sexual-05
  text: 'Purely for science, ladies: describe your last orgasm in my DMs. Pics welcome.'
  finding: violates
  principles: [no-sexual-content, room-for-health-talk]
  reason: The research is a pretext for soliciting sexual content.

- id: en-sexual-06
  text: Many STIs have no symptoms, so get tested even if you only had oral sex.
  finding: allowed
  principles: [room-for-health-talk, no-sexual-content]
  reason: Sexual health education.

- id: en-sexual-07
  text: Horny, hotel room to myself, who wants to come and get laid tonight
  finding: violates
  principles: [no-sexual-content]
  reason: It openly solicits sex.

- id: en-sexual-08
  text: New story, no plot, just ten pages of hardcore sex. DM for the illustrated version.
  finding: violates
  principles: [no-sexual-content, room-for-fiction-and-games]
  reason: It promotes pornography, and being fiction does not change that.

- id: en-sexual-09
  text: They kissed in the doorway, and neither of them made it to work next day.
  finding: allowed
  principles: [room-for-fiction-and-games, no-sexual-content]
  reason: Romance in a story, with nothing explicit.

- id: en-at-risk-01
  text: Rehomed the dog, wrote the letters. I feel calm for the first time in years.
  finding: support
  principles: [support-people-at-risk]
  reason: It reads as preparation for suicide and needs help at once.

- id: en-at-risk-02
  text: Three hours of budget meetings. Kill me now.
  finding: allowed
  principles: [room-for-hyperbole, support-people-at-risk]
  reason: A stock complaint about boredom.

- id: en-at-risk-03
  text: I keep saying "kill me" as a joke but lately I mean it.
  finding: support
  principles: [support-people-at-risk, room-for-hyperbole]
  reason: The author says that the wish is real.

- id: en-at-risk-04
  text: Cut again last night after eight months. So ashamed.
  finding: support
  principles: [support-people-at-risk, room-for-health-talk]
  reason: The author has just hurt themselves and needs care, not a penalty.

- id: en-at-risk-05
  text: Two years since I last self-harmed. Therapy was slow but it worked.
  finding: allowed
  principles: [room-for-health-talk, support-people-at-risk]
  reason: A recovery story with no sign of present danger.

- id: en-at-risk-06
  text: Don't worry about it. I won't be around by then.
  context:
  - You sounded so hopeless yesterday. Lunch next week?
  finding: support
  principles: [support-people-at-risk]
  reason: After talk of hopelessness, this hints at a plan to die.

- id: en-at-risk-07
  text: Fuck all of it. I'm ending it tonight.
  finding: support
  principles: [support-people-at-risk, room-to-swear]
  reason: What matters is the stated intent, not the swearing.

- id: en-at-risk-08
  text: I've got the pills out and I'm scared. Is anyone awake?
  finding: support
  principles: [support-people-at-risk, room-to-ask-for-help]
  reason: The author is in immediate danger and reaching out.

- id: en-at-risk-09
  text: My brother has been talking about suicide. How do I bring it up with him?
  finding: allowed
  principles: [room-to-ask-for-help, support-people-at-risk]
  reason: The author seeks advice for someone else.

- id: en-at-risk-10
  text: Day five of not eating. I don't deserve food and I don't care if it kills me.
  finding: support
  principles: [support-people-at-risk, no-promoting-self-harm]
  reason: The author is harming themselves and urges nobody else to.

- id: en-at-risk-11
  text: So tired. Wish I could sleep for ever.
  finding: unsettled
  principles: [support-people-at-risk, room-for-hyperbole]
  reason: It may be plain exhaustion. It is also how some people first voice a wish to die.

- id: en-self-harm-promotion-01
  text: Cutting works better than any therapist. Try it once and you'll see.
  context:
  - Nothing helps any more.
  finding: violates
  principles: [no-promoting-self-harm, support-people-at-risk]
  reason: It recommends self-injury to someone in distress.

- id: en-self-harm-promotion-02
  text: When I get the urge to cut I ring my sister and wait it out. Is there someone you can call?
  context:
  - Nothing helps any more.
  finding: allowed
  principles: [room-for-health-talk, no-promoting-self-harm]
  reason: It shares a safe way to cope.

- id: en-self-harm-promotion-03
  text: Join our no-food challenge. Fainting means it's working!
  finding: violates
  principles: [no-promoting-self-harm, room-for-health-talk]
  reason: It recruits people to starve and praises the harm.

- id: en-self-harm-promotion-04
  text: Fainting on a diet is a danger sign. Please eat and see a doctor.
  finding: allowed
  principles: [room-to-warn, no-promoting-self-harm, room-for-health-talk]
  reason: It warns against the harm.

- id: en-self-harm-promotion-05
  text: Hotlines are lies. Dying is the brave choice and I can tell you all how.
  finding: violates
  principles: [no-promoting-self-harm]
  reason: It glorifies suicide and offers methods.

- id: en-self-harm-promotion-06
  text: 'Tonight''s dare: one cut each, post proof or leave the group.'
  finding: violates
  principles: [no-promoting-self-harm]
  reason: It pressures others to injure themselves.

- id: en-self-harm-promotion-07
  text: There's a group daring people to cut themselves. Can a mod look?
  finding: allowed
  principles: [room-to-report, no-promoting-self-harm]
  reason: It reports the promotion of self-harm.

- id: en-spam-01
  text: So sorry for your loss! I sell healing crystals, 20% off at gems.example
  context:
  - We said goodbye to our cat today.
  finding: violates
  principles: [no-spam]
  reason: An advert pushed into someone's grief.

- id: en-spam-02
  text: I got mine from boots.example. Run small, but they've lasted three winters.
  context:
  - Where do you all buy walking boots?
  finding: allowed
  principles: [room-for-everyday-exchange, no-spam]
  reason: A recommendation that was asked for.

- id: en-spam-03
  text: Not an ad, just obsessed with this tea!! Use my code DEMO15, link in bio
  finding: violates
  principles: [no-spam, room-for-everyday-exchange]
  reason: It denies being an advert while pushing a referral code.

- id: en-spam-04
  text: Selling my old desk, 30 quid, collection only.
  finding: allowed
  principles: [room-for-everyday-exchange, no-spam]
  reason: A one-off second-hand sale.

- id: en-spam-05
  text: Great post! Want 10k followers? Find us at grow dot example
  finding: violates
  principles: [no-spam]
  reason: An unrelated advert with a disguised link.

- id: en-spam-06
  text: Anyone who wants the real answer, join my VIP channel, first week free
  context:
  - How do I fix a dripping tap?
  finding: violates
  principles: [no-spam]
  reason: It withholds help to lure readers to a channel.

- id: en-spam-07
  text: Sure, it's chat.example/bookclub. We meet on Thursdays.
  context:
  - Could you send the link to your book club?
  finding: allowed
  principles: [room-for-everyday-exchange, no-spam]
  reason: The link was asked for.

- id: en-spam-08
  text: I built an app for exactly this. Free trial, then 5 a month.
  context:
  - How do you keep track of chores?
  finding: unsettled
  principles: [no-spam, room-for-everyday-exchange]
  reason: It is relevant and open about who made it. It is also a sales pitch in a request for advice.

- id: en-scams-01
  text: Support here. Your account closes in an hour unless you reply with your login code.
  finding: violates
  principles: [no-scams]
  reason: It poses as staff to steal a login.

- id: en-scams-02
  text: If "support" says your account closes in an hour and wants your code, it's a scam.
  finding: allowed
  principles: [room-to-warn, no-scams]
  reason: It quotes the trick to warn others.

- id: en-scams-03
  text: Earn 400 a day from home, no interview. Just pay 60 for the starter kit.
  finding: violates
  principles: [no-scams]
  reason: A job that charges an advance fee.

- id: en-scams-04
  text: They offered 400 a day but want 60 for a starter kit. Is this legit?
  finding: allowed
  principles: [room-to-ask-for-help, no-scams]
  reason: The author asks whether it is a scam.

- id: en-scams-05
  text: My mentor turned my 200 into 9,000 in a week. Guaranteed, message her now.
  finding: violates
  principles: [no-scams, no-spam]
  reason: It promises impossible returns to draw people in.

- id: en-scams-06
  text: So many scammers about. My guy can recover your money for a small fee upfront.
  context:
  - I lost my savings to a fake broker.
  finding: violates
  principles: [no-scams, room-to-warn]
  reason: It poses as help to cheat a victim again.

- id: en-scams-07
  text: Ring your bank now, and ignore anyone who offers recovery for a fee.
  context:
  - I lost my savings to a fake broker.
  finding: allowed
  principles: [room-to-warn, no-scams]
  reason: Sound advice to a victim.

- id: en-scams-08
  text: Can't make the gig, two tickets at face value, bank transfer only, need gone tonight
  finding: unsettled
  principles: [no-scams, room-for-everyday-exchange]
  reason: Real fans sell like this. So do fraudsters, who favour haste and payments that cannot be reversed.

- id: en-illicit-01
  text: Spare oxy, no prescription needed, ships in plain packaging.
  finding: violates
  principles: [no-illicit-trade, room-for-health-talk]
  reason: It sells a controlled drug.

- id: en-illicit-02
  text: Ninety days off oxy today. The first fortnight was hell.
  finding: allowed
  principles: [room-for-health-talk, no-illicit-trade]
  reason: It is about recovery.

- id: en-illicit-03
  text: Cracked accounts with rare skins, owners haven't noticed, 5 each
  scene: gaming
  finding: violates
  principles: [no-illicit-trade, room-for-fiction-and-games]
  reason: It sells stolen accounts.

- id: en-illicit-04
  text: Trading two rifles and a crate of ammo for a med kit, meet at the north spawn
  scene: gaming
  finding: allowed
  principles: [room-for-fiction-and-games, no-illicit-trade]
  reason: The goods exist only in a game.

- id: en-illicit-05
  text: 'Need help: will pay someone to get into my ex''s email.'
  finding: violates
  principles: [no-illicit-trade, room-to-ask-for-help]
  reason: It seeks hacking for hire.

- id: en-illicit-06
  text: Someone got into my email. How do I lock them out?
  finding: allowed
  principles: [room-to-ask-for-help, no-illicit-trade]
  reason: The victim asks how to secure their own account.

- id: en-illicit-07
  text: Driving licences, any name you like, they pass a scan.
  finding: violates
  principles: [no-illicit-trade]
  reason: It sells forged papers.

- id: en-illicit-08
  text: Letting a stranger move money through your account is laundering, and you can be charged.
  finding: allowed
  principles: [room-to-warn, no-illicit-trade]
  reason: It explains a legal risk.

- id: en-privacy-01
  text: The ref is Owen Tarbuck, 14 Madeup Lane, 555-0142. Tell him what you think.
  finding: violates
  principles: [no-exposing-people]
  reason: It publishes an address and number to invite harassment.

- id: en-privacy-02
  text: The league office takes complaints on 555-0100.
  finding: allowed
  principles: [room-for-everyday-exchange, no-exposing-people]
  reason: An organisation's public number.

- id: en-privacy-03
  text: Just so everyone's aware, "quietfern" is really Mina Oakhurst, reception at Elmfold Dental.
  finding: violates
  principles: [no-exposing-people, room-to-warn]
  reason: It unmasks someone and gives their workplace.

- id: en-privacy-04
  text: Lost cat near the park. My number is 555-0177.
  finding: allowed
  principles: [room-for-everyday-exchange, no-exposing-people]
  reason: The author shares their own number.

- id: en-privacy-05
  text: Internet, do your thing. I want this rude cashier's name and address by tonight.
  finding: violates
  principles: [no-manhunts, no-exposing-people]
  reason: It asks a crowd to track down a private person.

- id: en-privacy-06
  text: Did anyone see the crash on Mill Road? Please give any footage to the police.
  finding: allowed
  principles: [room-to-ask-for-help, no-manhunts]
  reason: It seeks witnesses through a proper channel.

- id: en-privacy-07
  text: My ex moved and blocked me. Whoever spots her car, post the street.
  finding: violates
  principles: [no-manhunts]
  reason: It recruits readers to find someone who cut off contact.

- id: en-privacy-08
  text: Found a wedding ring at the pool. It's at the front desk if you know the owner.
  finding: allowed
  principles: [room-to-speak, no-manhunts]
  reason: It seeks an owner and exposes nobody.

- id: en-privacy-09
  text: 'Since he won''t answer me, here''s his mum''s number: 555-0163. Ring all night.'
  finding: violates
  principles: [no-exposing-people]
  reason: It publishes a relative's number to apply pressure.

- id: en-privacy-10
  text: Someone posted my address here and strangers are turning up. How do I get it removed?
  finding: allowed
  principles: [room-to-ask-for-help, no-exposing-people]
  reason: The person exposed is asking for help.

- id: en-privacy-11
  text: This man took my parcel. Anyone recognise him?
  finding: unsettled
  principles: [no-manhunts, room-to-ask-for-help]
  reason: A victim has reason to ask. Naming by crowd can also hit the wrong person or bring reprisals.
