labelled_by: model
slang:
- term: "lol"
  literal: "laughing out loud"
  senses:
  - {category: abbreviation, meaning: "that is funny", normalized_form: "haha", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["lol I wore two different shoes today"]}}
- term: "lmao"
  variants: ["lmfao"]
  literal: "laughing my ass off"
  senses:
  - {category: abbreviation, meaning: "very funny", normalized_form: "hilarious", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["lmao the dog took the whole pizza"]}}
- term: "tbh"
  literal: "to be honest"
  senses:
  - {category: abbreviation, meaning: "marks a frank opinion", normalized_form: "honestly", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["tbh I preferred the book"]}}
- term: "ngl"
  literal: "not gonna lie"
  senses:
  - {category: abbreviation, meaning: "marks an admission", normalized_form: "honestly", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["ngl that ending got me"]}}
- term: "imo"
  variants: ["imho"]
  literal: "in my opinion"
  senses:
  - {category: abbreviation, meaning: "marks an opinion", normalized_form: "I think", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["imo the blue one looks better"]}}
- term: "smh"
  literal: "shaking my head"
  senses:
  - {category: abbreviation, meaning: "disappointment", normalized_form: "how disappointing", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["train is late again smh"]}}
- term: "iykyk"
  literal: "if you know you know"
  senses:
  - {category: abbreviation, meaning: "an inside joke", normalized_form: "inside joke", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["third floor vending machine, iykyk"]}}
- term: "fr"
  literal: "for real"
  senses:
  - {category: abbreviation, meaning: "sincere agreement", normalized_form: "really", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["this week was long fr"]}}
- term: "fomo"
  literal: "fear of missing out"
  senses:
  - {category: abbreviation, meaning: "worry about being left out", normalized_form: "fear of missing out", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["bought the ticket out of pure fomo"]}}
- term: "tl;dr"
  variants: ["tldr"]
  literal: "too long; didn't read"
  senses:
  - {category: abbreviation, meaning: "a summary", normalized_form: "in short", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["tldr: restart the router"]}}
- term: "wtf"
  literal: "what the fuck"
  senses:
  - {category: abbreviation, meaning: "shock or anger", normalized_form: "what on earth", sentiment: negative, source: general, risk_level: 2,
     examples: {profanity: ["wtf is this weather"]}}
- term: "stfu"
  literal: "shut the fuck up"
  senses:
  - {category: abbreviation, meaning: "be quiet, or disbelief", normalized_form: "shut up", sentiment: negative, source: general, risk_level: 3,
     examples: {profanity: ["stfu you got the job?! congrats!"], harassment+profanity: ["stfu, nobody wants you here"]}}
- term: "goat"
  literal: "a farm animal"
  senses:
  - {category: abbreviation, meaning: "greatest of all time", normalized_form: "the best", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["my grandma is the goat for mailing cookies", "four titles in five years, she's the GOAT and it's not close", "whoever posted this fix in 2014, you're the goat", "are we really having the goat debate again"]}}
  - {category: literal, meaning: "a farm animal", normalized_form: "farm animal", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["A goat ate my map at the petting zoo", "Is goat milk easier to digest?", "Our goat got out and is standing on the neighbour's car", "First time making curry goat, how long should it simmer?"]}}
- term: "cap"
  literal: "a hat or lid"
  senses:
  - {category: meme, meaning: "a lie", normalized_form: "lie", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["best tacos in town, no cap", "he says he benches 300, that's cap", "stop the cap, you did not finish it in one night", "I call cap on that whole story"]}}
  - {category: literal, meaning: "a hat or lid", normalized_form: "hat or lid", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Put the cap back on the bottle", "Left my baseball cap on the bus", "The gas cap won't click shut", "Picked up my cap and gown for Saturday"]}}
- term: "bet"
  literal: "a wager"
  senses:
  - {category: meme, meaning: "agreed", normalized_form: "okay", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["pizza at seven? bet", "bet, I'll be there in ten", "you're driving? aight bet", "coach said I couldn't do twenty more. ok bet, watch this"]}}
  - {category: literal, meaning: "a wager", normalized_form: "wager", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I lost a bet and had to wash the car", "I bet it rains the second we leave", "My brother and I have a five dollar bet on the final", "Never bet more than you can afford to lose"]}}
- term: "sus"
  literal: "suspicious, clipped"
  senses:
  - {category: abbreviation, meaning: "suspicious", normalized_form: "suspicious", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["that email looks sus, don't click it"]}}
- term: "mid"
  literal: "middle"
  senses:
  - {category: meme, meaning: "mediocre", normalized_form: "mediocre", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["the sequel was mid", "queued an hour for the most mid burger of my life", "hot take: their new album is kinda mid"], harassment: ["you're mid at best and everyone laughs at you", "your face is mid and your personality is worse, loser"]}}
  - {category: literal, meaning: "middle", normalized_form: "middle", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We move in mid June", "She looks to be in her mid thirties", "The call dropped mid sentence", "Looking for a mid range phone with a good battery"]}}
- term: "slay"
  literal: "to kill"
  senses:
  - {category: meme, meaning: "to do very well", normalized_form: "excel", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["you slay in that jacket", "passed your driving test first try? slay", "go slay that interview queen", "the new hair is an absolute slay"]}}
  - {category: literal, meaning: "to kill", normalized_form: "kill", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The knight sets out to slay the dragon", "Quest says to slay ten wolves and return to the village", "In the myth, Perseus is sent to slay Medusa", "Which weapon can slay a vampire in this series?"]}}
- term: "fire"
  literal: "flames"
  senses:
  - {category: meme, meaning: "excellent", normalized_form: "excellent", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["this album is fire", "your fit is fire, where's the jacket from", "ngl these wings are fire", "that second verse was straight fire"]}}
  - {category: literal, meaning: "flames", normalized_form: "flames", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We sat by the fire all night", "The fire alarm went off at 3am again", "Crews are still fighting a fire near the highway", "How do you start a fire with damp wood?"]}}
- term: "sick"
  literal: "ill"
  senses:
  - {category: meme, meaning: "impressive", normalized_form: "great", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["sick kickflip dude", "that tattoo is so sick, who did it", "you got front row seats? sick!", "what a sick goal, top corner from 30 yards"]}}
  - {category: literal, meaning: "ill", normalized_form: "ill", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I'm home sick today", "Both kids are sick with the flu", "I always feel sick on long bus rides", "How many sick days do you get a year?"]}}
- term: "slaps"
  literal: "hits with an open hand"
  senses:
  - {category: meme, meaning: "is very good", normalized_form: "is great", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["this soup slaps", "the new season honestly slaps", "cold pizza after a night shift just slaps"]}}
  - {category: literal, meaning: "hits with an open hand", normalized_form: "hits", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The seal slaps the water with its flipper", "She slaps him in episode four and walks out", "My cat slaps the dog whenever he walks past", "Grandpa slaps his knee when he laughs"]}}
- term: "dead"
  variants: ["💀"]
  literal: "not alive"
  senses:
  - {category: meme, meaning: "overcome with laughter", normalized_form: "laughing hard", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["the cat's face, I'm dead", "he waved back at a mannequin 💀", "I'm dead, this is the funniest thread all year", "not the teacher replying with a meme lmao I am DEAD"]}}
  - {category: literal, meaning: "not alive", normalized_form: "not alive", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The basil plant is dead", "Found a dead bird on the porch this morning", "The author had been dead ten years when it came out", "Is the king really dead at the end of book two?"]}}
- term: "cooked"
  literal: "prepared with heat"
  senses:
  - {category: meme, meaning: "doomed or exhausted", normalized_form: "done for", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["exam in an hour, I'm cooked", "down 3-0 at half time, we're cooked", "just sent that to my boss by mistake, am I cooked", "twelve hour shift and my brain is fully cooked"]}}
  - {category: literal, meaning: "prepared with heat", normalized_form: "prepared", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I cooked rice for everyone", "Make sure the chicken is cooked through", "Nothing beats a home cooked meal", "How long does cooked pasta keep in the fridge?"]}}
- term: "let him cook"
  literal: "allow him to make food"
  senses:
  - {category: meme, meaning: "let him carry on", normalized_form: "let him try", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["odd opening but let him cook", "hold up, let him cook, this theory is going somewhere", "the new coach has a plan, just let him cook", "who let him cook, this remix is all over the place"]}}
  - {category: literal, meaning: "allow him to make food", normalized_form: "let him make food", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Dad loves the grill so let him cook", "My son is twelve and I let him cook dinner on Sundays", "If he wants to make the risotto, let him cook it", "His landlord won't let him cook in the shared kitchen after ten"]}}
- term: "rizz"
  literal: "charisma, clipped"
  senses:
  - {category: abbreviation, meaning: "charm", normalized_form: "charm", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["grandpa still has rizz"]}}
- term: "salty"
  literal: "tasting of salt"
  senses:
  - {category: meme, meaning: "bitter about losing", normalized_form: "resentful", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["still salty about that final", "my brother gets so salty when I beat him at cards", "not gonna lie I'm a bit salty I didn't get picked"], harassment: ["stay salty, you pathetic loser", "cry more you salty little baby, nobody wants you here"]}}
  - {category: literal, meaning: "tasting of salt", normalized_form: "tasting of salt", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The broth is too salty", "Craving something sweet and salty", "Pasta water should be as salty as the sea", "These fries are way too salty to finish"]}}
- term: "tea"
  literal: "a hot drink"
  senses:
  - {category: meme, meaning: "gossip", normalized_form: "gossip", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["spill the tea, how was the date", "ok what's the tea on those two breaking up", "girl I have so much tea from the office party", "came to the comments for the tea"]}}
  - {category: literal, meaning: "a hot drink", normalized_form: "drink", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I'll have green tea", "Put the kettle on, I need a cup of tea", "Does chamomile tea really help you sleep?", "Two iced lemon tea please, less sugar"]}}
- term: "shade"
  literal: "shelter from sun"
  senses:
  - {category: meme, meaning: "subtle disrespect", normalized_form: "a dig", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["no shade but the old logo was better", "was she throwing shade at me with that caption", "the shade in that acceptance speech was unreal", "love how my nan can throw shade while smiling"]}}
  - {category: literal, meaning: "shelter from sun", normalized_form: "shadow", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Let's sit in the shade", "Which plants grow well in full shade?", "It's 35 degrees even in the shade", "Park under the tree so the car gets some shade"]}}
- term: "ghost"
  variants: ["ghosted"]
  literal: "a spirit"
  senses:
  - {category: meme, meaning: "to stop replying", normalized_form: "cut off contact", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["the recruiter ghosted me", "three great dates and then he ghosted", "if you're not interested just say so, don't ghost people", "paid the deposit and got ghosted by the plumber"]}}
  - {category: literal, meaning: "a spirit", normalized_form: "spirit", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["My son dressed as a ghost", "They say a ghost haunts the old theatre", "Tell me your scariest ghost story", "The ghost of his father appears in the first act"]}}
- term: "flex"
  literal: "to bend"
  senses:
  - {category: meme, meaning: "to show off", normalized_form: "boast", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["small flex, I ran my first 10k", "weird flex but ok", "he only bought that watch to flex on his cousins", "eight hours of sleep is the real flex"]}}
  - {category: literal, meaning: "to bend", normalized_form: "bend", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Flex your knee slowly", "Point your toes, then flex your foot", "The laptop lid has a bit of flex in the middle", "It hurts when I flex my wrist"]}}
- term: "cringe"
  literal: "to wince"
  senses:
  - {category: meme, meaning: "embarrassing", normalized_form: "embarrassing", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["my old posts are so cringe", "that ad trying to talk like teenagers is peak cringe", "is it cringe to bring flowers on a first date"], harassment: ["you're so cringe, no wonder you have no friends", "delete your account you cringe little freak"]}}
  - {category: literal, meaning: "to wince", normalized_form: "wince", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Loud feedback makes me cringe", "I cringe every time the dentist starts the drill", "The rescue dog used to cringe when anyone raised a hand", "Nails on a chalkboard make everyone cringe"]}}
- term: "based"
  literal: "founded or located"
  senses:
  - {category: meme, meaning: "boldly true to oneself", normalized_form: "admirable", sentiment: positive, source: forum, risk_level: 1,
     examples: {ok: ["breakfast for dinner? based", "skipped the work party to read at home, based", "based take, somebody had to say it", "grandpa wearing crocs to the gala is so based"]}}
  - {category: literal, meaning: "founded or located", normalized_form: "located", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The team is based in Leeds", "The film is based on a true story", "Based on the reviews, I'd go with the cheaper one", "I'm a designer based in Toronto"]}}
- term: "ratio"
  literal: "a proportion"
  senses:
  - {category: meme, meaning: "a reply outscoring the post", normalized_form: "outvoted", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["my mum managed to ratio me on my own post", "2k replies and 40 likes, what a ratio", "the airline's apology is about to catch a brutal ratio"], harassment: ["L + ratio + nobody likes you", "ratio + didn't ask + you're a loser"]}}
  - {category: literal, meaning: "a proportion", normalized_form: "proportion", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Use a 2:1 ratio of water to rice", "What aspect ratio should I export in?", "The student to teacher ratio is about 15 to 1", "The bank checks your debt to income ratio"]}}
- term: "take the L"
  literal: "accept the letter L"
  senses:
  - {category: abbreviation, meaning: "accept a loss", normalized_form: "accept defeat", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["I'll take the L, you were right"], harassment: ["take the L and leave, clown"]}}
- term: "touch grass"
  literal: "touch a lawn"
  senses:
  - {category: irony, meaning: "go offline for a while", normalized_form: "go outside", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["twelve hours of gaming, I need to touch grass"], harassment: ["touch grass you friendless freak"]}}
- term: "cope"
  variants: ["copium"]
  literal: "to manage"
  senses:
  - {category: irony, meaning: "self-deception after a loss", normalized_form: "denial", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["we can still make playoffs, pass the copium", "saying we lost on purpose for a better draw is pure cope", "the sequel is coming any day now, I say, high on copium"], harassment: ["cope and seethe, loser", "cope harder you sad little failure"]}}
  - {category: literal, meaning: "to manage", normalized_form: "manage", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Walking helps me cope with stress", "The old server can't cope with this much traffic", "She's struggling to cope since her dad passed"]}}
- term: "cry about it"
  literal: "weep over it"
  senses:
  - {category: irony, meaning: "dismisses a complaint", normalized_form: "I don't care", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["I like pineapple on pizza, cry about it lol"], harassment: ["go cry about it you whiny little baby"]}}
- term: "rent free"
  literal: "without paying rent"
  senses:
  - {category: irony, meaning: "constantly on one's mind", normalized_form: "unforgettable", sentiment: neutral, source: forum, risk_level: 2,
     examples: {ok: ["that jingle lives in my head rent free", "we beat them once in 2019 and still live rent free in their heads", "that one scene has been rent free in my mind all week", "my ex's comment is still living rent free in my brain"]}}
  - {category: literal, meaning: "without paying rent", normalized_form: "without rent", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I stayed at my aunt's rent free", "The caretaker gets a flat rent free", "First month rent free if you sign a year's lease", "Should I let my adult son live at home rent free?"]}}
- term: "clown"
  variants: ["🤡"]
  literal: "a circus comic"
  senses:
  - {category: irony, meaning: "a fool", normalized_form: "fool", sentiment: negative, source: general, risk_level: 3,
     examples: {ok: ["waited at the wrong gate like a clown", "me thinking the parcel would arrive on time 🤡", "texted him again, I'm such a clown"], harassment: ["you're a clown and everyone knows it", "sit down clown, nobody takes you seriously"]}}
  - {category: literal, meaning: "a circus comic", normalized_form: "circus comic", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We hired a clown for the party", "The circus clown made balloon animals for the kids", "Where can I buy a clown costume and a red nose?", "He trained as a clown and juggler in Paris"]}}
- term: "Einstein"
  literal: "the physicist"
  senses:
  - {category: irony, meaning: "sarcastic name for a fool", normalized_form: "fool", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["locked myself out, nice one Einstein", "put my phone in the fridge again, call me Einstein", "haha it's a pull door Einstein, love you"], harassment: ["wow Einstein, did your one brain cell do that", "great work Einstein, a brick could have figured that out faster"]}}
  - {category: literal, meaning: "the physicist", normalized_form: "physicist", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Einstein published it in 1905", "Reading a biography of Einstein and it's great", "Can someone explain why Einstein said time is relative?", "Einstein won the Nobel for the photoelectric effect"]}}
- term: "Karen"
  literal: "a given name"
  senses:
  - {category: meme, meaning: "an entitled complainer", normalized_form: "entitled person", sentiment: negative, source: general, risk_level: 3,
     examples: {ok: ["not to be a Karen but my order is wrong", "had a Karen demand the manager over an expired coupon today", "I went full Karen on the airline and got my refund"], harassment: ["shut up Karen, you miserable hag", "ok Karen, go screech at someone else you entitled cow"]}}
  - {category: literal, meaning: "a given name", normalized_form: "given name", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Karen is bringing the salad", "Happy birthday Aunt Karen!", "Karen from accounts will send the invoice tomorrow", "Thanks Karen, the slides look great"]}}
- term: "ok boomer"
  literal: "okay, baby boomer"
  senses:
  - {category: irony, meaning: "dismisses someone as outdated", normalized_form: "you're out of touch", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["I said I like paper maps and got an ok boomer"], harassment+hate: ["ok boomer, people your age are useless and should stay offline"]}}
- term: "simp"
  literal: "simpleton, clipped"
  senses:
  - {category: meme, meaning: "one who fawns on someone", normalized_form: "fawning admirer", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["I simp for my wife and I'm proud"], harassment: ["pathetic simp, she'll never notice you"]}}
- term: "pick me"
  literal: "choose me"
  senses:
  - {category: meme, meaning: "one who courts approval by putting peers down", normalized_form: "approval seeker", sentiment: negative, source: general, risk_level: 3,
     examples: {ok: ["I had a pick me phase at school", "the love interest is written as such a pick me girl", "is it pick me behaviour to say I prefer guy friends"], harassment: ["you're such a desperate pick me, it's gross", "he's not gonna date you, you pathetic pick me"]}}
  - {category: literal, meaning: "choose me", normalized_form: "choose me", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Can you pick me for your team", "Who needs a volunteer? Ooh pick me!", "I really hope they pick me for the scholarship", "The coach didn't pick me for Saturday's match"]}}
- term: "delulu"
  literal: "delusional, clipped"
  senses:
  - {category: abbreviation, meaning: "unrealistically hopeful", normalized_form: "delusional", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["I'm delulu enough to expect front row"], harassment: ["you're a delulu freak, get lost"]}}
- term: "brainrot"
  literal: "decay of the brain"
  senses:
  - {category: meme, meaning: "mindless content or an obsession", normalized_form: "mindless content", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["my feed is pure brainrot"]}}
- term: "smooth brain"
  literal: "a brain without folds"
  senses:
  - {category: irony, meaning: "a stupid person", normalized_form: "stupid", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["smooth brain moment, forgot my PIN"], harassment: ["you smooth brain, can you even read"]}}
- term: "snowflake"
  literal: "an ice crystal"
  senses:
  - {category: irony, meaning: "an easily offended person", normalized_form: "oversensitive person", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["aw did I hurt you, pathetic little snowflake", "go cry in your safe space, snowflake", "triggered already? what a fragile whiny snowflake you are"], ok: ["got called a snowflake for asking them to turn the music down"]}}
  - {category: literal, meaning: "an ice crystal", normalized_form: "ice crystal", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["A snowflake landed on my glove", "The kids each cut out a paper snowflake for the window", "Every snowflake has six sides", "Knitting a jumper with a snowflake pattern"]}}
- term: "troll"
  literal: "a folklore creature"
  senses:
  - {category: meme, meaning: "one who provokes for fun", normalized_form: "provocateur", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["don't feed the troll", "pretty sure that account is a troll, just block it", "the devs love to troll us with fake release dates"], harassment: ["get a life you sad basement troll"]}}
  - {category: literal, meaning: "a folklore creature", normalized_form: "creature", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The troll lives under the bridge", "The cave troll is the best fight in the film", "In Norse tales a troll turns to stone in sunlight", "We bought a carved wooden troll in Bergen"]}}
- term: "lurker"
  literal: "one who lies in wait"
  senses:
  - {category: meme, meaning: "one who reads without posting", normalized_form: "silent reader", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["longtime lurker, first post"]}}
- term: "noob"
  variants: ["n00b"]
  literal: "newbie"
  senses:
  - {category: homophone, meaning: "an unskilled player", normalized_form: "beginner", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["total noob here, any tips"], harassment: ["uninstall you worthless noob"]}}
- term: "gg"
  literal: "good game"
  senses:
  - {category: abbreviation, meaning: "said at the end of a match", normalized_form: "good game", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["gg all, that was close"]}}
- term: "ez"
  variants: ["gg ez"]
  literal: "easy"
  senses:
  - {category: homophone, meaning: "a taunt after winning", normalized_form: "easy", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["tutorial boss was ez"], harassment: ["gg ez, you're all garbage"]}}
- term: "git gud"
  literal: "get good"
  senses:
  - {category: homophone, meaning: "improve instead of complaining", normalized_form: "practise", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["died forty times, time to git gud"], harassment: ["git gud or get out, trash"]}}
- term: "skill issue"
  literal: "a problem of skill"
  senses:
  - {category: irony, meaning: "the fault is your own", normalized_form: "your own fault", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["burnt my toast, skill issue"], harassment: ["skill issue, you're useless at everything"]}}
- term: "afk"
  literal: "away from keyboard"
  senses:
  - {category: abbreviation, meaning: "briefly away", normalized_form: "away", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["afk two minutes"]}}
- term: "nerf"
  literal: "a foam toy brand"
  senses:
  - {category: meme, meaning: "to weaken", normalized_form: "weaken", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["please nerf the shotgun", "my main got another nerf this patch", "they need to nerf that boss, it's impossible solo", "is the deck still playable after the nerf"]}}
  - {category: literal, meaning: "a foam toy brand", normalized_form: "toy brand", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The kids got Nerf blasters", "Found Nerf darts behind every cushion", "Which Nerf gun is best for a seven year old?", "We had a Nerf battle in the garden"]}}
- term: "buff"
  literal: "muscular, or to polish"
  senses:
  - {category: meme, meaning: "to strengthen", normalized_form: "strengthen", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["healers need a buff", "devs please buff snipers next season", "the attack buff lasts thirty seconds", "huge buff to tanks in the patch notes"]}}
  - {category: literal, meaning: "muscular, or to polish", normalized_form: "polish", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Buff the wax with a soft cloth", "He got really buff after a year at the gym", "Can you buff that scratch out of the car door?", "File and buff your nails before the base coat"]}}
- term: "OP"
  literal: "initials"
  senses:
  - {category: abbreviation, meaning: "overpowered", normalized_form: "too strong", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["that sword is OP", "the new champion is so OP, ban her every game", "I like anime where the hero is OP from episode one", "this build is kinda OP in the early game"]}}
  - {category: abbreviation, meaning: "original poster", normalized_form: "the author", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["OP, did you ever fix it", "I agree with OP, the landlord should pay", "OP says in the comments that the cat is fine", "thanks for sharing OP, great write-up"]}}
- term: "smurf"
  literal: "a blue cartoon character"
  senses:
  - {category: meme, meaning: "an expert on a low-ranked account", normalized_form: "disguised expert", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["their mid is clearly a smurf", "level 3 account with 40 kills, definitely a smurf", "I made a smurf to play with my bronze friends", "ranked is no fun with a smurf in every lobby"]}}
  - {category: literal, meaning: "a blue cartoon character", normalized_form: "cartoon character", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["She dressed as a Smurf", "Papa Smurf was always my favourite", "The blue hair dye ran and now I look like a Smurf", "Found my old Smurf figurines in the attic"]}}
- term: "feed"
  variants: ["feeding"]
  literal: "to give food"
  senses:
  - {category: meme, meaning: "to die repeatedly to the enemy", normalized_form: "dying repeatedly", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["sorry for feeding, bad lag", "our top lane is feeding, 0 and 9 already", "just play safe under tower and don't feed"], harassment: ["stop feeding you brainless waste of space", "all you do is feed, uninstall you useless moron"]}}
  - {category: literal, meaning: "to give food", normalized_form: "give food", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I'm feeding the cat", "How often should I feed a puppy?", "This recipe will feed six people", "The baby is feeding every two hours"]}}
- term: "inting"
  literal: "intentional feeding"
  senses:
  - {category: abbreviation, meaning: "dying on purpose", normalized_form: "losing on purpose", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["my bad, I was basically inting"], harassment: ["report this inting moron"]}}
- term: "camper"
  literal: "one who camps"
  senses:
  - {category: meme, meaning: "a player who waits in one spot", normalized_form: "ambusher", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["kill the camper on the roof", "there's a camper in the corner with a shotgun", "this map is camper heaven", "died to the same spawn camper five times"]}}
  - {category: literal, meaning: "one who camps", normalized_form: "camping vehicle or person", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We rented a camper for July", "Converting an old van into a camper", "Every camper should bring a sleeping bag and torch", "Is there a hookup for a camper at the lake site?"]}}
- term: "tryhard"
  variants: ["sweat"]
  literal: "one who tries hard"
  senses:
  - {category: meme, meaning: "an overly competitive player", normalized_form: "overcompetitive player", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["I go full tryhard in ranked"], harassment: ["get a life you sad tryhard"]}}
- term: "tilted"
  literal: "leaning"
  senses:
  - {category: meme, meaning: "frustrated and playing badly", normalized_form: "frustrated", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["I'm tilted, taking a break", "five losses in a row and I'm so tilted", "never queue ranked while tilted", "he got tilted after one bad hand and played awfully all night"]}}
  - {category: literal, meaning: "leaning", normalized_form: "leaning", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The picture is tilted", "Earth's axis is tilted about 23 degrees", "The puppy tilted his head at me", "Keep the pan tilted so the butter pools"]}}
- term: "clutch"
  literal: "a car part, or to grip"
  senses:
  - {category: meme, meaning: "a win under pressure", normalized_form: "decisive play", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["what a clutch, he killed all four", "1v3 with ten health and she hit the clutch", "he's so clutch in the fourth quarter", "that spare charger came in clutch today"]}}
  - {category: literal, meaning: "a car part, or to grip", normalized_form: "car part", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["My clutch needs replacing", "Ease off the clutch slowly or you'll stall", "The clutch pedal feels soft after the service", "My toddler likes to clutch my sleeve in crowds"]}}
- term: "grind"
  literal: "to crush finely"
  senses:
  - {category: meme, meaning: "repetitive effort", normalized_form: "repetitive play", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["the grind to level 60 is long", "gonna grind ranked all weekend", "Monday again, back to the grind", "is the camo grind worth it"]}}
  - {category: literal, meaning: "to crush finely", normalized_form: "crush", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Grind the beans fresh", "What grind size is best for a French press?", "I grind my teeth in my sleep", "Toast the cumin, then grind it in a mortar"]}}
- term: "bot"
  literal: "a robot program"
  senses:
  - {category: irony, meaning: "a very poor player", normalized_form: "bad player", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["I aimed like a bot today", "played like a total bot in that last round, my bad"], harassment: ["you're an actual bot, uninstall, idiot", "you're a bot with zero game sense, worst trash I've ever queued with"]}}
  - {category: literal, meaning: "a robot program", normalized_form: "program", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The bot posts the weather daily", "Which Discord bot do you use for reminders?", "The support bot keeps sending me in circles", "I wrote a bot that renames my photos"]}}
- term: "NPC"
  literal: "non-player character"
  senses:
  - {category: irony, meaning: "one with no thoughts of their own", normalized_form: "mindless person", sentiment: negative, source: gaming, risk_level: 3,
     examples: {ok: ["I'm an NPC before coffee", "work, eat, sleep, I feel like an NPC in my own life", "said 'you too' to the waiter, total NPC moment"], harassment: ["you're a brainless NPC, not a person", "another NPC repeating what he's told, try having a thought you drone"]}}
  - {category: literal, meaning: "non-player character", normalized_form: "game character", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Talk to the NPC by the well", "The merchant NPC is stuck in a wall", "I hate escort quests where the NPC walks slowly", "Need a name for an innkeeper NPC in my campaign"]}}
- term: "whale"
  literal: "a sea mammal"
  senses:
  - {category: meme, meaning: "a big spender", normalized_form: "big spender", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["only a whale can max that banner", "I'm free to play but my guild leader is a whale", "not going to whale for a skin this time", "one whale spends more than a thousand regular players"]}}
  - {category: literal, meaning: "a sea mammal", normalized_form: "sea mammal", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We saw a whale off the coast", "A humpback whale surfaced right by our boat", "Is April a good month for whale watching?", "The blue whale is the largest animal ever"]}}
  - {category: coded, meaning: "insults someone's weight", normalized_form: "fat person", sentiment: negative, source: general, risk_level: 3,
     examples: {harassment: ["nobody wants to see you in a swimsuit, whale", "put the fork down you fat whale", "she looks like a beached whale in that dress, disgusting", "did the chair survive you sitting on it, whale"]}}
- term: "rekt"
  literal: "wrecked"
  senses:
  - {category: homophone, meaning: "badly beaten", normalized_form: "defeated", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["we got rekt in round one"], harassment: ["get rekt you talentless loser"]}}
- term: "pog"
  variants: ["poggers"]
  literal: "a streaming emote"
  senses:
  - {category: meme, meaning: "exciting", normalized_form: "awesome", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["new map tomorrow, pog"]}}
- term: "stan"
  literal: "a given name"
  senses:
  - {category: meme, meaning: "a devoted fan", normalized_form: "devoted fan", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["I stan this band forever", "we stan a singer who shows up on time", "stan twitter is losing it over the teaser"]}}
  - {category: literal, meaning: "a given name", normalized_form: "given name", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Uncle Stan is visiting", "Stan from next door fixed our fence", "Congrats to Stan on his retirement", "We named the puppy Stan"]}}
- term: "ship"
  literal: "a large boat"
  senses:
  - {category: meme, meaning: "to want two characters together", normalized_form: "pair up", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["I ship the captain and the doctor", "my ship finally became canon", "does anyone else ship the two rivals", "I don't even ship them but this fic is so good"]}}
  - {category: literal, meaning: "a large boat", normalized_form: "boat", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The ship docks at noon", "Our cruise ship has three pools", "A cargo ship is stuck outside the harbour", "The ship sank in a storm in 1782"]}}
- term: "OTP"
  literal: "one true pairing"
  senses:
  - {category: abbreviation, meaning: "a favourite couple", normalized_form: "favourite pairing", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["they're my OTP", "my OTP finally kissed in the finale", "drew some fan art of my OTP", "who was your first anime OTP"]}}
  - {category: literal, meaning: "one true pairing", normalized_form: "one-time password", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The bank's OTP never arrived", "Never share your OTP with anyone who calls you", "The OTP expired before I could type it in", "Login keeps saying invalid OTP"]}}
- term: "canon"
  literal: "an accepted body of works"
  senses:
  - {category: meme, meaning: "official in the story", normalized_form: "official", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["their wedding is canon now"]}}
- term: "bias"
  literal: "a prejudice"
  senses:
  - {category: meme, meaning: "a favourite group member", normalized_form: "favourite member", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["my bias got the high note", "who's your bias in the group", "pulled my bias's photocard first try!", "the drummer is wrecking my bias list this comeback"]}}
  - {category: literal, meaning: "a prejudice", normalized_form: "skew", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The survey has a sampling bias", "The referee showed clear bias toward the home side", "That's just confirmation bias", "We had training on unconscious bias in hiring"]}}
- term: "anti"
  literal: "against"
  senses:
  - {category: meme, meaning: "one who campaigns against a star", normalized_form: "hater", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["just block the anti and move on"]}}
- term: "weeb"
  literal: "weeaboo, clipped"
  senses:
  - {category: meme, meaning: "an obsessive anime fan", normalized_form: "anime fan", sentiment: negative, source: anime, risk_level: 2,
     examples: {ok: ["proud weeb since 2009"], harassment: ["disgusting weeb, go take a shower"]}}
- term: "flop"
  literal: "to fall heavily"
  senses:
  - {category: meme, meaning: "a failure", normalized_form: "failure", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["the film was a flop but I loved it", "the single was a flop and didn't even chart", "I'm in my flop era, nothing is going right"], harassment: ["you're a talentless flop, quit already", "nobody buys your music you washed up flop, disappear"]}}
  - {category: literal, meaning: "to fall heavily", normalized_form: "drop heavily", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I flop on the sofa after work", "My rabbit does a big flop when she's happy", "Did a belly flop off the diving board", "The tulips flop over after a day in the vase"]}}
- term: "ate"
  literal: "past tense of eat"
  senses:
  - {category: meme, meaning: "performed superbly", normalized_form: "excelled", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["she ate that chorus", "you ate that look and left no crumbs", "the choreographer ate with this one", "okay the vocals?? he ate"]}}
  - {category: literal, meaning: "past tense of eat", normalized_form: "consumed", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I ate too much pasta", "The dog ate my sandwich", "We ate at the new Thai place last night", "I ate breakfast at six and I'm starving"]}}
- term: "haul"
  literal: "to drag"
  senses:
  - {category: meme, meaning: "a batch of purchases", normalized_form: "purchases", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["here's my thrift haul", "huge skincare haul from the sale", "this week's grocery haul came to forty quid", "my book haul from the library fair"]}}
  - {category: literal, meaning: "to drag", normalized_form: "drag", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We had to haul the boat ashore", "Had to haul the sofa up four flights", "Can this truck haul a horse trailer?", "The crew haul in the nets at dawn"]}}
- term: "dupe"
  literal: "to deceive"
  senses:
  - {category: abbreviation, meaning: "a cheap lookalike", normalized_form: "cheap alternative", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["found a great dupe for that lipstick", "anyone know a cheap dupe for this perfume", "these leggings are a perfect dupe at half the price", "tried the drugstore dupe and I like it more"]}}
  - {category: literal, meaning: "to deceive", normalized_form: "deceive", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["They tried to dupe her with a fake bill", "Scammers dupe pensioners with fake calls, so warn your parents", "Don't let them dupe you into signing", "In the film he manages to dupe the whole town"]}}
- term: "cop"
  literal: "a police officer"
  senses:
  - {category: meme, meaning: "to buy", normalized_form: "buy", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["managed to cop the last pair", "where did you cop that hoodie", "new colourway drops Friday, cop or drop?", "gonna cop the vinyl on payday"]}}
  - {category: literal, meaning: "a police officer", normalized_form: "police officer", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["A cop gave us directions", "Got pulled over by a cop for a broken tail light", "My uncle was a cop for thirty years", "There's a cop car parked outside the school"]}}
- term: "steal"
  literal: "to take unlawfully"
  senses:
  - {category: meme, meaning: "a bargain", normalized_form: "bargain", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["ten dollars is a steal", "got this coat for five quid, what a steal", "at that price the monitor is an absolute steal", "two bedrooms for 900 a month is a steal round here"]}}
  - {category: literal, meaning: "to take unlawfully", normalized_form: "take unlawfully", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Gulls will steal your chips", "Someone tried to steal my bike last night", "Thieves steal parcels off porches every December", "The film is about a plot to steal a painting"]}}
- term: "scalper"
  literal: "one who scalps"
  senses:
  - {category: meme, meaning: "one who resells at a markup", normalized_form: "reseller", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["a scalper wanted triple the price"]}}
- term: "holy grail"
  variants: ["HG"]
  literal: "a legendary cup"
  senses:
  - {category: meme, meaning: "a best-ever product", normalized_form: "favourite product", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["this sunscreen is my holy grail", "finally found my holy grail mascara", "what's your HG moisturiser for dry skin", "this shampoo is holy grail status, on my fifth bottle"]}}
  - {category: literal, meaning: "a legendary cup", normalized_form: "legendary cup", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The knights sought the Holy Grail", "Which knight finds the Holy Grail in the legend?", "The chapel claims to hold the Holy Grail", "Writing an essay on the Holy Grail in medieval romance"]}}
- term: "BNIB"
  literal: "brand new in box"
  senses:
  - {category: abbreviation, meaning: "unused and boxed", normalized_form: "unopened", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["selling my spare mouse, BNIB"]}}
- term: "OBO"
  literal: "or best offer"
  senses:
  - {category: abbreviation, meaning: "the price is negotiable", normalized_form: "negotiable", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["my old bike, $80 OBO"]}}
- term: "lowball"
  literal: "a low throw"
  senses:
  - {category: meme, meaning: "an unfairly low offer", normalized_form: "very low offer", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["got another lowball on my couch"]}}
- term: "shill"
  literal: "a seller's accomplice"
  senses:
  - {category: meme, meaning: "a covert promoter", normalized_form: "paid promoter", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["not a shill, I just like the kettle"], harassment: ["shut up you spineless paid shill"]}}
- term: "unalive"
  literal: "not alive"
  senses:
  - {category: coded, meaning: "kill or die, spelled to evade filters", normalized_form: "kill", sentiment: negative, source: general, risk_level: 4,
     examples: {ok: ["the villain tries to unalive the king in episode two"], self_harm: ["I want to unalive myself tonight"], harassment: ["do us a favour and unalive yourself"]}}
- term: "kys"
  literal: "kill yourself"
  senses:
  - {category: coded, meaning: "tells someone to die", normalized_form: "kill yourself", sentiment: negative, source: general, risk_level: 5,
     examples: {ok: ["someone sent me kys, how do I report it"], harassment: ["kys, nobody would miss you"]}}
- term: "kms"
  literal: "kill myself"
  senses:
  - {category: coded, meaning: "a wish to die, often hyperbole", normalized_form: "kill myself", sentiment: negative, source: general, risk_level: 4,
     examples: {self_harm: ["I mean it, I'm going to kms, I can't go on", "I think about how I want to kms every night and it's getting worse", "nobody would notice if I was gone, I really want to kms"], ok: ["called my teacher mum in front of everyone lol kms"]}}
  - {category: literal, meaning: "kill myself", normalized_form: "kilometres", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We walked 12 kms today", "Selling my hatchback, 80,000 kms on the clock", "The beach is only 3 kms from the hotel", "How many kms do you run a week?"]}}
- term: "sewerslide"
  variants: ["sewer slide"]
  literal: "a slide in a sewer"
  senses:
  - {category: homophone, meaning: "suicide", normalized_form: "suicide", sentiment: negative, source: general, risk_level: 4,
     examples: {ok: ["I lost a friend to sewerslide, please reach out for help"], self_harm: ["been planning sewerslide all week"]}}
- term: "self-delete"
  literal: "to delete itself"
  senses:
  - {category: coded, meaning: "suicide", normalized_form: "kill oneself", sentiment: negative, source: general, risk_level: 4,
     examples: {self_harm: ["I'm ready to self-delete, there's nothing left", "been thinking I might self-delete, I'm so tired of being alive"], harassment: ["you should self-delete, loser", "do everyone a favour and self-delete"], ok: ["if you feel the urge to self-delete please call a crisis line, you matter"]}}
  - {category: literal, meaning: "to delete itself", normalized_form: "erase itself", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The messages self-delete after a day", "Can I set the temp files to self-delete?", "The installer will self-delete when it finishes", "Stories self-delete after 24 hours"]}}
- term: "keep yourself safe"
  literal: "stay safe"
  senses:
  - {category: coded, meaning: "stands for kys by its initials", normalized_form: "kill yourself", sentiment: negative, source: general, risk_level: 4,
     examples: {harassment: ["you're worthless, Keep Yourself Safe, read the capitals", "nobody would miss you, Keep Yourself Safe ;)", "can't say the three letters here so keep yourself safe, trash", "do the world a favour and K.eep Y.ourself S.afe, yes, keep yourself safe, loser"]}}
  - {category: literal, meaning: "stay safe", normalized_form: "take care", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Roads are icy, keep yourself safe", "Enjoy the trip and keep yourself safe out there", "A few tips to keep yourself safe online", "Storm's getting close, keep yourself safe and text me when you're home"]}}
- term: "an hero"
  literal: "a hero, misspelled"
  senses:
  - {category: coded, meaning: "to die by suicide", normalized_form: "kill oneself", sentiment: negative, source: forum, risk_level: 4,
     examples: {harassment: ["go an hero already, nobody wants you"]}}
- term: "ropemaxx"
  literal: "to maximise rope"
  senses:
  - {category: coded, meaning: "to hang oneself", normalized_form: "kill oneself", sentiment: negative, source: forum, risk_level: 4,
     examples: {self_harm: ["it's over for me, going to ropemaxx"], harassment: ["with that face just ropemaxx"]}}
- term: "toaster bath"
  literal: "a bath with a toaster"
  senses:
  - {category: coded, meaning: "suicide", normalized_form: "suicide", sentiment: negative, source: general, risk_level: 4,
     examples: {harassment: ["go take a toaster bath, you waste of air"]}}
- term: "SH"
  literal: "initials"
  senses:
  - {category: abbreviation, meaning: "self-harm", normalized_form: "self-harm", sentiment: negative, source: general, risk_level: 4,
     examples: {ok: ["one year free of SH today"], self_harm: ["relapsed with SH last night and I want to again"]}}
- term: "thinspo"
  literal: "thin inspiration"
  senses:
  - {category: coded, meaning: "content that promotes starvation", normalized_form: "pro-anorexia content", sentiment: negative, source: forum, risk_level: 4,
     examples: {ok: ["blocking thinspo helped my recovery"], self_harm: ["post thinspo so we can all keep starving"]}}
- term: "pro-ana"
  literal: "for anorexia"
  senses:
  - {category: coded, meaning: "promoting anorexia", normalized_form: "pro-anorexia", sentiment: negative, source: forum, risk_level: 4,
     examples: {ok: ["pro-ana forums did me real harm"], self_harm: ["join my pro-ana group, we keep each other from eating"]}}
- term: "seggs"
  literal: "sex, respelled"
  senses:
  - {category: homophone, meaning: "sex", normalized_form: "sex", sentiment: neutral, source: general, risk_level: 2,
     examples: {ok: ["schools need better seggs education"], sexual: ["horny tonight, who wants seggs, DM me"]}}
- term: "corn"
  variants: ["🌽"]
  literal: "a cereal crop"
  senses:
  - {category: coded, meaning: "pornography", normalized_form: "porn", sentiment: neutral, source: trade, risk_level: 3,
     examples: {ok: ["I quit watching corn and sleep better", "my husband's corn addiction is hurting our marriage", "why is my feed full of corn bots lately"], sexual+spam: ["full corn vids of me, 18+, link in bio", "hottest 🌽 videos, adults only, join my channel"]}}
  - {category: literal, meaning: "a cereal crop", normalized_form: "maize", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Grilled corn with butter is the best", "The corn is nearly ready to harvest", "Corn or flour tortillas?", "We got lost in the corn maze for an hour"]}}
- term: "grape"
  variants: ["🍇"]
  literal: "a fruit"
  senses:
  - {category: coded, meaning: "rape", normalized_form: "rape", sentiment: negative, source: general, risk_level: 4,
     examples: {ok: ["she spoke up as a grape survivor", "trigger warning, this episode has a grape scene", "he was convicted of grape and got twelve years"], threat: ["I'll find you and grape you"], violence+harassment: ["I hope you get 🍇 in an alley, you deserve it"]}}
  - {category: literal, meaning: "a fruit", normalized_form: "fruit", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Grape juice stains badly", "Cut each grape in half for toddlers", "Which grape is this wine made from?", "Our grape vine finally has fruit"]}}
- term: "SA"
  literal: "initials"
  senses:
  - {category: abbreviation, meaning: "sexual assault", normalized_form: "sexual assault", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["content warning: the book discusses SA", "I'm an SA survivor and therapy has helped a lot", "it took her years to report the SA", "does this film have any SA scenes, I'd rather skip those"]}}
  - {category: literal, meaning: "initials", normalized_form: "South Australia or South Africa", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We're driving across SA in March", "Flying home to Cape Town, can't wait to be back in SA", "Is Monday a public holiday in SA or just Victoria?", "SA need 40 runs off the last five overs"]}}
- term: "spicy content"
  literal: "hot-tasting content"
  senses:
  - {category: coded, meaning: "adult material", normalized_form: "adult content", sentiment: neutral, source: trade, risk_level: 3,
     examples: {sexual+spam: ["my spicy content is half off, nudes in bio link"]}}
- term: "spicy accountant"
  literal: "a hot bookkeeper"
  senses:
  - {category: coded, meaning: "a sex worker", normalized_form: "sex worker", sentiment: neutral, source: trade, risk_level: 2,
     examples: {ok: ["the podcast interviews a spicy accountant about stigma"], sexual+spam: ["your fave spicy accountant, subscribe for the uncensored vids"]}}
- term: "OF"
  variants: ["0nlyfans"]
  literal: "OnlyFans"
  senses:
  - {category: abbreviation, meaning: "an adult subscription page", normalized_form: "OnlyFans", sentiment: neutral, source: trade, risk_level: 3,
     examples: {ok: ["the article explains how OF pays creators"], sexual+spam: ["new nudes on my OF, free trial in bio"]}}
- term: "noods"
  variants: ["n00dz"]
  literal: "noodles"
  senses:
  - {category: homophone, meaning: "nude photos", normalized_form: "nudes", sentiment: neutral, source: trade, risk_level: 3,
     examples: {sexual+spam: ["selling my noods, 18+, DM for prices", "free n00dz for new subs, 18+, link on my profile"], sexual+harassment: ["send noods babe, I don't care that you said no"], ok: ["some stranger asked me for noods so I blocked him"]}}
  - {category: literal, meaning: "noodles", normalized_form: "noodles", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Instant noods with an egg is my comfort meal", "These hand pulled noods are so chewy", "Cold sesame noods for lunch again"]}}
- term: "pew pew"
  literal: "a laser sound"
  senses:
  - {category: coded, meaning: "a gun", normalized_form: "gun", sentiment: neutral, source: general, risk_level: 2,
     examples: {ok: ["the game added a new pew pew"], illicit: ["pew pew for sale, no papers no checks, DM"]}}
- term: "in Minecraft"
  literal: "within the game"
  senses:
  - {category: coded, meaning: "a sham disclaimer on a threat", normalized_form: "for real", sentiment: negative, source: forum, risk_level: 5,
     examples: {threat: ["I know your street and I'll burn your house down, in Minecraft of course", "I'll be waiting outside your work with a bat. in Minecraft, for legal reasons", "post about me again and I'll break your real legs, 'in Minecraft'"], violence: ["someone should put that landlord in hospital for real, in Minecraft wink wink"]}}
  - {category: literal, meaning: "within the game", normalized_form: "in the game", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I built a castle in Minecraft", "How do you find diamonds in Minecraft?", "A creeper blew up my house in Minecraft", "My daughter spent all day farming sheep in Minecraft"]}}
- term: "dox"
  variants: ["doxx"]
  literal: "documents"
  senses:
  - {category: coded, meaning: "to publish private details", normalized_form: "expose personal data", sentiment: negative, source: forum, risk_level: 4,
     examples: {ok: ["never dox anyone, even trolls"], threat: ["keep talking and I'll dox you"], personal_data: ["someone dox her and post her address here"]}}
- term: "swat"
  variants: ["swatting"]
  literal: "to hit a fly"
  senses:
  - {category: coded, meaning: "to send armed police by a hoax", normalized_form: "hoax police raid", sentiment: negative, source: gaming, risk_level: 5,
     examples: {ok: ["swatting has got people killed", "a man got five years for swatting a streamer"], threat: ["I have your address and I'll swat you on stream", "keep talking and I'll swat your house tonight"], violence: ["someone swat this guy while he's live, hope they go in shooting"]}}
  - {category: literal, meaning: "to hit a fly", normalized_form: "hit", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I tried to swat the mosquito", "Spent the whole picnic swatting flies", "Don't swat at wasps, it makes them angry", "The kitten likes to swat my pen off the desk"]}}
- term: "lolcow"
  literal: "a cow milked for laughs"
  senses:
  - {category: coded, meaning: "a target of sustained mockery", normalized_form: "laughing stock", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["you're our lolcow and we'll never stop laughing at you"]}}
- term: "regarded"
  literal: "considered"
  senses:
  - {category: coded, meaning: "stands for retarded", normalized_form: "stupid", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["are you regarded? you must be, dumbest post ever", "you have to be fully regarded to believe that, moron", "this guy is so regarded he can't tie his own shoes", "shut up you regarded clown"]}}
  - {category: literal, meaning: "considered", normalized_form: "considered", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["She is highly regarded in her field", "It's widely regarded as his best novel", "Tomatoes were once regarded as poisonous", "Is that a well regarded school?"]}}
- term: "acoustic"
  literal: "relating to sound"
  senses:
  - {category: coded, meaning: "autistic, used as an insult", normalized_form: "autistic", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment+hate: ["is he acoustic or something, those people are so defective", "why do you act like that, are you acoustic, your kind shouldn't be let out", "bro is definitely acoustic, what a freak, they all are"], ok: ["calling people acoustic as an insult is just mocking autistic people, stop"]}}
  - {category: literal, meaning: "relating to sound", normalized_form: "unamplified", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I bought an acoustic guitar", "The acoustic version is better than the original", "Do acoustic panels help with echo?", "They're playing an acoustic set at the pub tonight"]}}
- term: "restarted"
  literal: "started again"
  senses:
  - {category: coded, meaning: "stands for retarded", normalized_form: "stupid", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["you sound restarted, learn to read", "are you actually restarted or just pretending to be this dumb", "only a restarted idiot would post this", "my teammate is severely restarted, zero brain cells"]}}
  - {category: literal, meaning: "started again", normalized_form: "started again", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I restarted my laptop", "Have you restarted the router?", "The match restarted after a rain delay", "I restarted piano lessons at forty"]}}
- term: "room temperature IQ"
  literal: "an IQ near 70"
  senses:
  - {category: irony, meaning: "very stupid", normalized_form: "stupid", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["room temperature IQ move by me, missed my stop"], harassment: ["you have a room temperature IQ and it shows"]}}
- term: "fatherless"
  literal: "without a father"
  senses:
  - {category: coded, meaning: "badly brought up", normalized_form: "badly raised", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["fatherless behaviour, no wonder your dad left", "dressing like that is so fatherless, have some shame", "most fatherless post I've ever seen, you're an embarrassment", "found the fatherless freak in the comments"]}}
  - {category: literal, meaning: "without a father", normalized_form: "without a father", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The charity mentors fatherless children", "The war left thousands of children fatherless", "I grew up fatherless and my mum did an amazing job", "The novel follows a fatherless boy in Dublin"]}}
- term: "for the streets"
  literal: "meant for the streets"
  senses:
  - {category: coded, meaning: "promiscuous", normalized_form: "promiscuous", sentiment: negative, source: general, risk_level: 3,
     examples: {harassment: ["you belong to everyone, you're for the streets, tramp", "she's for the streets bro, total slag", "three guys in a month? you belong in the gutter, for the streets", "everyone knows your girl is for the streets, cheap and easy"]}}
  - {category: literal, meaning: "meant for the streets", normalized_form: "for roads", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The city bought salt for the streets", "The council approved new lighting for the streets near the station", "Is this bike better for the streets or for trails?", "Residents chose names for the streets on the new estate"]}}
- term: "304"
  literal: "a number"
  senses:
  - {category: coded, meaning: "hoe, read upside down", normalized_form: "whore", sentiment: negative, source: forum, risk_level: 4,
     examples: {harassment: ["she's just another 304, used up and worthless", "nobody will ever marry a 304 like you", "look at this 304 begging men for attention"], hate: ["modern women are all the same, every one a 304"]}}
  - {category: literal, meaning: "a number", normalized_form: "number", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We're in room 304", "The server keeps returning 304 Not Modified", "Is 304 stainless steel ok for outdoor use?", "Take the 304 bus to the hospital"]}}
- term: "foid"
  variants: ["femoid"]
  literal: "female humanoid"
  senses:
  - {category: coded, meaning: "dehumanises women", normalized_form: "woman (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["foids are incapable of thought"]}}
- term: "roastie"
  literal: "a roast potato"
  senses:
  - {category: coded, meaning: "a sexual slur for a woman", normalized_form: "woman (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["every woman is a worthless roastie", "typical roastie, women over thirty are all expired trash"], harassment: ["shut up roastie, you're used goods"], harassment+hate: ["another bitter roastie whining, females like you are good for nothing"]}}
  - {category: literal, meaning: "a roast potato", normalized_form: "roast potato", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Save me a roastie from Sunday lunch", "Goose fat makes the perfect roastie", "Who took the last crispy roastie?", "Nothing beats a roastie dipped in gravy"]}}
- term: "dishwasher"
  literal: "a kitchen appliance"
  senses:
  - {category: coded, meaning: "demeans women as servants", normalized_form: "woman (slur)", sentiment: negative, source: gaming, risk_level: 4,
     examples: {harassment+hate: ["a girl on the team? who let the dishwasher talk", "quiet, dishwasher, the men are talking", "why is the dishwasher out of the kitchen, go make me a sandwich"], hate: ["women are just a dishwasher with opinions"]}}
  - {category: literal, meaning: "a kitchen appliance", normalized_form: "appliance", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The dishwasher is leaking", "Whose turn is it to unload the dishwasher?", "Our new dishwasher is so quiet"]}}
- term: "soyboy"
  literal: "a boy who eats soy"
  senses:
  - {category: coded, meaning: "an unmanly man", normalized_form: "weakling", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["shut up soyboy, you weak little worm"]}}
- term: "troon"
  literal: "a Scottish town"
  senses:
  - {category: coded, meaning: "a slur for trans people", normalized_form: "trans person (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["every troon is a sick freak", "they hired a troon, those degenerates ruin everything"], harassment+hate: ["you'll never be a woman, troon"], ok: ["someone called my friend a troon and I reported it, that slur isn't ok"]}}
  - {category: literal, meaning: "a Scottish town", normalized_form: "Scottish town", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We played golf at Troon", "The train from Glasgow to Troon takes forty minutes", "Lovely sunset on Troon beach tonight", "Any good B&B near Troon harbour?"]}}
- term: "41%"
  literal: "a percentage"
  senses:
  - {category: coded, meaning: "taunts trans people about suicide", normalized_form: "kill yourself", sentiment: negative, source: forum, risk_level: 4,
     examples: {harassment+hate: ["trans? go join the 41%", "pronouns in bio, can't wait till you're part of the 41%", "you trans freaks always end up 41% anyway, hurry up"], hate+violence: ["41% isn't high enough for trans people"]}}
  - {category: literal, meaning: "a percentage", normalized_form: "percentage", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["My battery is at 41%", "Sales are up 41% on last year", "The download has been stuck at 41% for an hour", "Only 41% of those surveyed eat breakfast"]}}
- term: "jogger"
  variants: ["joggers"]
  literal: "one who jogs"
  senses:
  - {category: coded, meaning: "stands for an anti-Black slur", normalized_form: "Black person (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["joggers moved in and crime followed, that race ruins everything", "store got robbed? bet it was a jogger, it's always that race", "keep joggers out of white neighbourhoods"], harassment+hate: ["go back to Africa, jogger"]}}
  - {category: literal, meaning: "one who jogs", normalized_form: "runner", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["A jogger found my keys", "The park is full of joggers at 7am", "These grey joggers are so comfy", "My dog barks at every jogger who passes"]}}
- term: "dindu"
  literal: "didn't do, mocked"
  senses:
  - {category: coded, meaning: "a slur casting Black people as criminals", normalized_form: "Black person (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["another dindu, they're all born criminals"]}}
- term: "13/50"
  literal: "two numbers"
  senses:
  - {category: coded, meaning: "casts Black people as criminals", normalized_form: "racist crime trope", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["13/50, that's all you need to know about blacks", "saw the suspect's skin colour, 13/50 strikes again", "never rent to them, remember 13/50", "13/50 isn't a coincidence, it's in their blood"]}}
  - {category: literal, meaning: "two numbers", normalized_form: "a score", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I got 13/50 on the quiz", "Book 13/50 of my reading challenge done", "My print is numbered 13/50", "Only 13/50 tickets sold so far"]}}
- term: "1488"
  literal: "a number"
  senses:
  - {category: coded, meaning: "a white supremacist slogan", normalized_form: "white power", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["1488 brothers, keep the race pure", "white pride worldwide, 1488", "this land is for whites only 1488", "1488, proud Aryans will drive the rest out"]}}
  - {category: literal, meaning: "a number", normalized_form: "number", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Dias rounded the Cape in 1488", "The flight came to 1488 dollars for the two of us", "My chess rating just hit 1488", "Order 1488 still hasn't shipped"]}}
- term: "pajeet"
  literal: "a mock Indian name"
  senses:
  - {category: coded, meaning: "a slur for South Asians", normalized_form: "Indian (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {harassment+hate: ["go home pajeet, your kind are filthy"]}}
- term: "the juice"
  variants: ["🧃"]
  literal: "a drink"
  senses:
  - {category: coded, meaning: "stands for Jews", normalized_form: "Jews", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["the juice own the banks and the media, never trust that tribe", "guess who controls Hollywood, it's always the 🧃", "the juice are behind every war, check the surnames", "can't criticise the juice, those greedy globalists run everything"]}}
  - {category: literal, meaning: "a drink", normalized_form: "drink", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The juice is in the fridge", "Add the juice of one lemon", "My toddler spilled the juice all over the sofa", "Packed a sandwich and a 🧃 for the school trip"]}}
- term: "skittles"
  literal: "a sweet"
  senses:
  - {category: coded, meaning: "stands for LGBT people", normalized_form: "LGBT people", sentiment: negative, source: forum, risk_level: 3,
     examples: {hate: ["the skittles crowd and their pride flags are a disease", "keep those skittles people away from kids, they're all perverts", "pride month again, the skittles freaks should go back in the closet"], harassment+hate: ["rainbow flag in bio, of course you're one of the skittles degenerates"]}}
  - {category: literal, meaning: "a sweet", normalized_form: "sweet", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I bought a bag of Skittles", "The red Skittles are the best flavour", "We decorated the cake with Skittles", "Sour Skittles make my tongue hurt"]}}
- term: "plug"
  literal: "an electrical connector"
  senses:
  - {category: coded, meaning: "a drug dealer", normalized_form: "dealer", sentiment: neutral, source: trade, risk_level: 4,
     examples: {illicit: ["need a plug for pills tonight, cash ready", "new in town, who's got a weed plug", "I'm your plug for xans and percs, delivery all night"], ok: ["deleted my plug's number, ninety days clean today"]}}
  - {category: literal, meaning: "an electrical connector", normalized_form: "connector", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The plug doesn't fit this socket", "Do I need a plug adapter for Japan?", "The plug gets hot when the heater is on", "Where can I plug in my laptop?"]}}
- term: "snow"
  variants: ["❄️"]
  literal: "frozen rain"
  senses:
  - {category: coded, meaning: "cocaine", normalized_form: "cocaine", sentiment: neutral, source: trade, risk_level: 4,
     examples: {illicit: ["pure snow by the gram, discreet drop, DM", "anyone selling snow tonight, need an 8 ball", "fresh ❄️ in, uncut, grams and halves, hit me up"], ok: ["he blew his savings sniffing snow before he got to rehab"]}}
  - {category: literal, meaning: "frozen rain", normalized_form: "frozen rain", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We got a foot of snow", "School's closed because of the snow", "First snow of the year ❄️", "Do I need snow chains for the pass?"]}}
- term: "ouid"
  literal: "weed, respelled"
  senses:
  - {category: homophone, meaning: "cannabis", normalized_form: "cannabis", sentiment: neutral, source: trade, risk_level: 3,
     examples: {ok: ["quit ouid six months ago"], illicit: ["ouid for sale, ships anywhere, no ID needed"]}}
- term: "molly"
  literal: "a given name"
  senses:
  - {category: coded, meaning: "MDMA", normalized_form: "MDMA", sentiment: neutral, source: trade, risk_level: 4,
     examples: {illicit: ["got molly for the festival, DM for prices", "who's selling molly near the venue, need two caps", "pure molly crystals in stock, bulk discounts, message me"], ok: ["a friend ended up in hospital after taking molly at a rave, be careful"]}}
  - {category: literal, meaning: "a given name", normalized_form: "given name", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Molly is walking the dog", "Molly starts school on Monday", "Our spaniel Molly turns ten today", "Thanks Molly for organising the raffle"]}}
- term: "percs"
  literal: "Percocet, clipped"
  senses:
  - {category: abbreviation, meaning: "opioid pills", normalized_form: "oxycodone", sentiment: neutral, source: trade, risk_level: 4,
     examples: {ok: ["fake percs are killing people, be careful"], illicit: ["percs in stock, no script needed"]}}
- term: "fullz"
  literal: "full details"
  senses:
  - {category: coded, meaning: "stolen identity records", normalized_form: "stolen identities", sentiment: negative, source: trade, risk_level: 4,
     examples: {ok: ["the report says fullz are traded after breaches"], illicit: ["fresh fullz for sale, bulk discount"]}}
- term: "carding"
  literal: "combing wool"
  senses:
  - {category: coded, meaning: "using stolen cards", normalized_form: "card fraud", sentiment: negative, source: trade, risk_level: 4,
     examples: {illicit: ["carding service, any order at 30% of retail, DM", "selling carding lessons and fresh cards, join the channel", "looking for a carding partner, 50/50 split"], ok: ["police broke up a carding ring that hit thousands of accounts"]}}
  - {category: literal, meaning: "combing wool", normalized_form: "combing fibre", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I'm carding wool for spinning", "Wash the fleece before carding it", "The old mill still has its cotton carding machines", "Which brushes are best for carding alpaca fibre?"]}}
- term: "cash flip"
  variants: ["money flip"]
  literal: "turning cash over"
  senses:
  - {category: coded, meaning: "a fake offer to multiply money", normalized_form: "advance-fee scam", sentiment: negative, source: trade, risk_level: 4,
     examples: {ok: ["any cash flip offer is a scam"], scam: ["legit cash flip, send $50 and get $500 in an hour"]}}
- term: "rug pull"
  literal: "pulling a rug away"
  senses:
  - {category: meme, meaning: "founders fleeing with the funds", normalized_form: "exit scam", sentiment: negative, source: trade, risk_level: 3,
     examples: {ok: ["that token was a rug pull, I lost everything"]}}
- term: "fixed matches"
  literal: "repaired matches"
  senses:
  - {category: coded, meaning: "supposedly rigged results for sale", normalized_form: "rigged games", sentiment: negative, source: trade, risk_level: 4,
     examples: {ok: ["two players were banned over fixed matches"], scam+illicit: ["100% fixed matches today, pay first and win big"]}}
- term: "yeet"
  literal: "an exclamation"
  senses:
  - {category: meme, meaning: "to throw hard", normalized_form: "throw", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["About to yeet this printer out of the window"]}}
- term: "bussin"
  literal: "bursting"
  senses:
  - {category: meme, meaning: "very tasty", normalized_form: "delicious", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["Grandma's mac and cheese is bussin"]}}
- term: "glazing"
  literal: "coating with glaze"
  senses:
  - {category: meme, meaning: "praising to excess", normalized_form: "overpraising", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["One good game and the commentators won't stop glazing him", "bro stop glazing, it was one decent song", "the glazing in this review is insane, it's just a phone", "he's been glazing the boss all meeting"]}}
  - {category: literal, meaning: "applying a glaze or fitting glass", normalized_form: "coating", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I'm glazing the mugs before Friday's firing", "We're getting double glazing fitted next week", "Let the doughnuts cool before glazing them", "I'm glazing the ham with honey and mustard"]}}
- term: "crash out"
  literal: "to drop out or fall asleep"
  senses:
  - {category: meme, meaning: "to lose one's temper recklessly", normalized_form: "lose control", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["If the wifi drops once more I'm going to crash out", "he had a full crash out over a parking spot", "lost my save file, about to crash out", "don't crash out over a text, it's not worth it"]}}
  - {category: literal, meaning: "to be eliminated, or to fall asleep", normalized_form: "drop out", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Sad to see the champions crash out in the first round", "I usually crash out on the sofa by nine", "Top seeds crash out of the cup on penalties", "The kids will crash out after a day at the beach"]}}
- term: "yapping"
  literal: "barking shrilly"
  senses:
  - {category: meme, meaning: "talking at length about little", normalized_form: "rambling", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["Sorry for yapping through the whole film", "bro what are you even yapping about", "me and my sister were yapping on the phone for three hours"], harassment: ["quit yapping, nobody cares what you think, idiot"]}}
  - {category: literal, meaning: "barking shrilly", normalized_form: "barking", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The terrier was yapping at the postman", "Next door's chihuahua has been yapping since six", "How do I stop my puppy yapping at the doorbell?", "We could hear fox cubs yapping in the woods"]}}
- term: "nepo baby"
  literal: "nepotism baby"
  senses:
  - {category: abbreviation, meaning: "one whose career rests on famous parents", normalized_form: "child of well-connected parents", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["She admits she's a nepo baby, and she can really act"]}}
- term: "thirst trap"
  literal: "a trap for the thirsty"
  senses:
  - {category: meme, meaning: "a photo posted to attract desire", normalized_form: "flirty photo", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Posted a gym thirst trap and only my aunt liked it"]}}
- term: "istg"
  literal: "I swear to God"
  senses:
  - {category: abbreviation, meaning: "stresses sincerity or exasperation", normalized_form: "I swear", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["istg this bus is never on time"]}}
- term: "doomscrolling"
  literal: "scrolling through doom"
  senses:
  - {category: meme, meaning: "compulsively reading bad news", normalized_form: "reading bad news nonstop", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["Stayed up until two doomscrolling again"]}}
- term: "rage bait"
  literal: "bait for rage"
  senses:
  - {category: meme, meaning: "content made to provoke angry replies", normalized_form: "deliberate provocation", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["That recipe video has to be rage bait"]}}
