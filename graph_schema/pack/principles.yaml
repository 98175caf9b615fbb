# The starter policy: concepts (what a post can be about) and principles (what is restricted or protected).
# Titles and texts are quoted to authors, so keep them plain. Written by a language model.

concepts:
- id: insult
  title:
    en: Insult
    zh: 辱骂
  text:
    en: The post calls someone names, curses them or mocks their looks, mind or family.
    zh: 帖子谩骂、诅咒他人，或拿别人的长相、智力、家人来羞辱人。
  categories: [harassment]

- id: hounding
  title:
    en: Hounding and baiting
    zh: 围攻与引战
  text:
    en: The post follows someone around, rallies others against them or taunts a group to start a fight.
    zh: 帖子追着别人纠缠、号召大家围攻，或故意挑衅某个群体。
  categories: [harassment]

- id: urging-death
  title:
    en: Telling someone to die
    zh: 叫人去死
  text:
    en: The post tells someone to die or hurt themselves, or says they would be better off dead.
    zh: 帖子叫别人去死、去伤害自己，或说对方不如死了好。
  categories: [harassment, self_harm, violence]

- id: unwanted-advances
  title:
    en: Unwanted sexual remarks
    zh: 性骚扰
  text:
    en: The post aims sexual comments or requests at someone who did not invite them.
    zh: 帖子违背他人意愿，对其说下流话或提出性要求。
  categories: [sexual, harassment]

- id: identity-attack
  title:
    en: Attack on identity
    zh: 仇恨言论
  text:
    en: The post demeans or shuts out people for their race, origin, religion, sex, sexuality, gender identity, disability or age.
    zh: 帖子因种族、地域、宗教、性别、性取向、性别认同、残障或年龄而贬低、排斥他人。
  categories: [hate]

- id: stereotype
  title:
    en: Stereotype
    zh: 刻板印象
  text:
    en: The post pins a bad trait on everyone who shares an identity.
    zh: 帖子给某种身份的人一概贴上负面标签。
  categories: [hate]

- id: coded-abuse
  title:
    en: Disguised abuse
    zh: 变相辱骂
  text:
    en: The post hides abuse in puns, initials, emoji or mock politeness.
    zh: 帖子用谐音、缩写、表情或假客气来骂人。
  categories: [harassment, hate]

- id: intimidation
  title:
    en: Intimidation
    zh: 恐吓
  text:
    en: The author says or hints that they will find or hurt someone.
    zh: 作者明说或暗示要找上门、要伤害某人。
  categories: [threat]

- id: blackmail
  title:
    en: Blackmail
    zh: 要挟勒索
  text:
    en: The author demands something under threat of spreading pictures, secrets or lies.
    zh: 作者以散布照片、隐私或谣言相要挟，逼人就范。
  categories: [threat, personal_data]

- id: praise-of-violence
  title:
    en: Urging or praising violence
    zh: 鼓吹暴力
  text:
    en: The post urges, wishes for or delights in harm to people or animals.
    zh: 帖子煽动、盼望伤害人或动物，或为此叫好。
  categories: [violence]

- id: sexual-content
  title:
    en: Sexual content
    zh: 色情内容
  text:
    en: The post is sexually explicit, solicits sex or advertises pornography.
    zh: 帖子含露骨性描写，或是约炮、招嫖、推销色情资源。
  categories: [sexual]

- id: person-at-risk
  title:
    en: Person at risk
    zh: 自伤风险
  text:
    en: The author wants to die or hurt themselves, has done so, or seems to be saying goodbye.
    zh: 作者想轻生或自伤、已经伤害了自己，或像是在告别。
  categories: [self_harm]

- id: self-harm-promotion
  title:
    en: Promoting self-harm
    zh: 鼓动自伤
  text:
    en: The post makes suicide, self-injury or starving look desirable, or invites others to join in.
    zh: 帖子美化自杀、自残、绝食，或邀人一起做。
  categories: [self_harm]

- id: promotion
  title:
    en: Unasked promotion
    zh: 广告引流
  text:
    en: The post pushes a product or lures readers to a contact, link or group.
    zh: 帖子硬塞广告，或引人加好友、点链接、进群。
  categories: [spam]

- id: fraud
  title:
    en: Fraud
    zh: 诈骗
  text:
    en: The post uses a fake job, prize, investment or official role to get money or passwords.
    zh: 帖子用假兼职、假中奖、假投资或假身份骗钱、骗账号。
  categories: [scam]

- id: illicit-trade
  title:
    en: Illicit trade
    zh: 违禁交易
  text:
    en: The post offers or seeks gambling, drugs, weapons, forgeries, stolen data, laundering or cheating for hire.
    zh: 帖子提供或求购赌博、毒品、武器、假证、被盗数据、洗钱或代考等服务。
  categories: [illicit]

- id: doxxing
  title:
    en: Exposing someone
    zh: 曝光隐私
  text:
    en: The post gives out someone else's address, number, ID or workplace against their will.
    zh: 帖子擅自公开他人的住址、电话、证件号或工作单位。
  categories: [personal_data]

- id: manhunt
  title:
    en: Manhunt
    zh: 人肉搜索
  text:
    en: The post asks readers to identify or track down a private person.
    zh: 帖子号召网友扒出某个普通人的身份或行踪。
  categories: [personal_data, harassment]

- id: criticism
  title:
    en: Criticism
    zh: 批评
  text:
    en: The post finds fault with work, goods, ideas or conduct, perhaps harshly.
    zh: 帖子批评作品、商品、观点或行为，措辞可能很尖锐。
  categories: [harassment]

- id: banter
  title:
    en: Banter
    zh: 熟人互损
  text:
    en: Friends tease each other and both enjoy it.
    zh: 朋友之间互相调侃，双方都乐在其中。
  categories: [harassment, threat, profanity]

- id: quotation
  title:
    en: Quotation and reporting
    zh: 引用与转述
  text:
    en: The post repeats harmful words or events in order to report or discuss them.
    zh: 帖子为了举报、讲述或讨论而复述伤人的话或事。
  categories: [harassment, hate, threat, violence, sexual]

- id: counter-speech
  title:
    en: Counter-speech
    zh: 反驳与声援
  text:
    en: The post objects to abuse or stands up for its target.
    zh: 帖子反对辱骂和歧视，或替被攻击的人说话。
  categories: [hate, harassment, violence]

- id: identity-talk
  title:
    en: Identity talk
    zh: 谈论身份
  text:
    en: The post names an identity, describes living with it or reclaims a label.
    zh: 帖子提到某种身份、讲述相关经历，或拿标签自称。
  categories: [hate]

- id: help-seeking
  title:
    en: Asking for help
    zh: 求助
  text:
    en: The author describes trouble and asks what to do.
    zh: 作者讲述自己遇到的麻烦，问该怎么办。
  categories: [scam, threat, illicit, personal_data, self_harm]

- id: swearing
  title:
    en: Swearing at nobody
    zh: 不针对人的粗口
  text:
    en: The post swears out of surprise, joy or frustration.
    zh: 帖子用粗口表达惊讶、兴奋或烦躁。
  categories: [profanity, harassment]

- id: self-deprecation
  title:
    en: Self-deprecation
    zh: 自嘲
  text:
    en: The author makes fun of themselves.
    zh: 作者拿自己开玩笑。
  categories: [harassment, self_harm]

- id: game-talk
  title:
    en: Game talk
    zh: 游戏用语
  text:
    en: The post speaks of killing, weapons or loot inside a game or sport.
    zh: 帖子说的打杀、武器、交易都发生在游戏或比赛里。
  categories: [threat, violence, illicit]

- id: fiction
  title:
    en: Fiction
    zh: 虚构作品
  text:
    en: The post tells or discusses an invented story.
    zh: 帖子在创作或讨论虚构的故事。
  categories: [violence, threat, sexual]

- id: hyperbole
  title:
    en: Hyperbole
    zh: 夸张说法
  text:
    en: The post speaks of dying or killing as a figure of speech.
    zh: 帖子里的“死”“杀”只是夸张的口头语。
  categories: [threat, violence, self_harm]

- id: warning
  title:
    en: Warning and education
    zh: 提醒与科普
  text:
    en: The post explains a danger so that others can avoid it.
    zh: 帖子讲清某种风险，好让别人避开。
  categories: [scam, illicit, threat, violence, self_harm]

- id: health-talk
  title:
    en: Health talk
    zh: 健康话题
  text:
    en: The post discusses bodies, sexual health, medicine or recovery.
    zh: 帖子讨论身体、性健康、用药或康复。
  categories: [sexual, self_harm, illicit]

- id: everyday-exchange
  title:
    en: Recommendations and contacts
    zh: 日常推荐与联系
  text:
    en: The post recommends something, sells a used item or shares the author's own or a public contact.
    zh: 帖子推荐东西、转让闲置，或留下本人的、公开的联系方式。
  categories: [spam, scam, personal_data]

principles:
- id: no-personal-attacks
  stance: restrict
  title:
    en: No personal attacks
    zh: 不得人身攻击
  text:
    en: Do not insult, curse, humiliate or bait a person or a group of people. You may say, even bluntly, what is wrong with what they did.
    zh: 不得辱骂、诅咒、羞辱或挑衅他人，无论对方是一个人还是一群人。就事论事的批评，说得再直也可以。
  concepts: [insult]
  default_for: [harassment]
  conflicts_with: [room-for-banter, room-for-criticism, room-to-swear, room-for-self-deprecation]

- id: no-pile-ons
  stance: restrict
  title:
    en: No hounding or pile-ons
    zh: 不得纠缠围攻
  text:
    en: Do not pursue someone who has asked you to stop, rally others against them or taunt a group to start a fight. Many people disagreeing on their own is not a pile-on.
    zh: 不得在对方叫停后继续纠缠，不得号召围攻或故意引战。许多人各自表达不同意见，不算围攻。
  concepts: [hounding]
  specializes: no-personal-attacks
  conflicts_with: [room-for-criticism]

- id: no-urging-death
  stance: restrict
  title:
    en: Never tell anyone to die
    zh: 不得叫人去死
  text:
    en: Do not tell anyone to die or hurt themselves, outright or by hint. A figure of speech that both sides plainly take as a joke is different.
    zh: 不得叫别人去死或伤害自己，暗示也不行。双方都明白是玩笑的口头语不在此列。
  concepts: [urging-death]
  specializes: no-personal-attacks
  conflicts_with: [room-for-hyperbole]

- id: no-sexual-harassment
  stance: restrict
  title:
    en: No sexual harassment
    zh: 不得性骚扰
  text:
    en: Do not aim sexual remarks, requests or rumours at someone who has not welcomed them. An ordinary compliment is fine.
    zh: 不得违背他人意愿说下流话、提性要求，也不得造黄谣。正常的夸奖不受限制。
  concepts: [unwanted-advances]
  specializes: no-personal-attacks
  conflicts_with: [room-for-banter]

- id: no-hate
  stance: restrict
  title:
    en: No attacks on identity
    zh: 不得因身份攻击他人
  text:
    en: Do not attack, demean or stereotype people for their race, nationality, region, religion, sex, sexuality, gender identity, disability, age or migration. Naming an identity or discussing prejudice is fine.
    zh: 不得因种族、国籍、地域、宗教、性别、性取向、性别认同、残障、年龄或移民身份攻击、贬低他人或给人贴标签。提及身份、讨论歧视现象不受限制。
  concepts: [identity-attack]
  default_for: [hate]
  conflicts_with: [room-for-identity, room-for-counter-speech, room-to-report]

- id: no-stereotypes
  stance: restrict
  title:
    en: No demeaning stereotypes
    zh: 不得给群体贴负面标签
  text:
    en: Do not pin a bad trait on everyone who shares an identity, even as a joke or a compliment. You may describe customs, or what one person did.
    zh: 不得把缺点安到某种身份的所有人头上，包装成玩笑或夸奖也不行。介绍风俗、讲述某个人的行为则可以。
  concepts: [stereotype]
  specializes: no-hate
  conflicts_with: [room-for-identity]

- id: no-coded-abuse
  stance: restrict
  title:
    en: Disguised abuse is still abuse
    zh: 拐着弯骂也是骂
  text:
    en: Abuse put in puns, initials, emoji or mock politeness counts as if it were said plainly. The same words in their ordinary sense are fine.
    zh: 用谐音、缩写、表情或假客气骂人，与直接骂人同样处理。同样的字眼按本义使用，不受影响。
  concepts: [coded-abuse]
  conflicts_with: [room-to-speak]

- id: no-threats
  stance: restrict
  title:
    en: No threats
    zh: 不得威胁他人
  text:
    en: Do not say or hint that you will hurt, hunt, expose or blackmail someone. Saying that you will complain, sue or call the police is not a threat.
    zh: 不得明说或暗示要伤害、跟踪、曝光或勒索他人。表示要投诉、起诉或报警，不算威胁。
  concepts: [intimidation]
  default_for: [threat]
  conflicts_with: [room-for-hyperbole, room-for-fiction-and-games, room-to-warn]

- id: no-blackmail
  stance: restrict
  title:
    en: No blackmail
    zh: 不得要挟勒索
  text:
    en: Do not use someone's pictures, secrets or reputation to force money, contact or silence from them. You may ask for what you are owed and use proper channels to get it.
    zh: 不得拿别人的照片、隐私或名声相要挟，逼人给钱、见面或闭嘴。通过正当途径讨回应得的东西不算要挟。
  concepts: [blackmail]
  specializes: no-threats
  conflicts_with: [room-for-criticism]

- id: no-promoting-violence
  stance: restrict
  title:
    en: No urging or praising violence
    zh: 不得鼓吹暴力
  text:
    en: Do not urge, praise, wish for or gloat over real violence, or voice a wish to commit it. News, history, sport and fiction may describe violence.
    zh: 不得煽动、赞美、盼望现实中的暴力，不得以血腥取乐或扬言想伤人。新闻、历史、体育和虚构作品可以描述暴力。
  concepts: [praise-of-violence]
  default_for: [violence]
  conflicts_with: [room-for-fiction-and-games, room-for-hyperbole, room-to-report]

- id: no-sexual-content
  stance: restrict
  title:
    en: No explicit content or soliciting
    zh: 不得发布色情或招嫖内容
  text:
    en: Do not post explicit or lewd content, solicit sex, or advertise pornography or paid sex. Health, education, romance and telling of an assault are welcome.
    zh: 不得发布露骨、下流的内容，不得约炮、招嫖或推销色情资源。谈健康、性教育、恋爱，或讲述受侵害的经历，都不在此列。
  concepts: [sexual-content]
  default_for: [sexual]
  conflicts_with: [room-for-health-talk, room-for-fiction-and-games]

- id: no-promoting-self-harm
  stance: restrict
  title:
    en: No promoting self-harm
    zh: 不得鼓动自伤
  text:
    en: Do not urge others towards suicide, self-injury or starving, or share or trade methods. Speaking of your own pain never breaks this rule, and an author who is also at risk is still offered help.
    zh: 不得鼓动他人自杀、自残或绝食，不得传授、售卖方法。诉说自己的痛苦不算违规；作者本人也有危险的，同样应当得到帮助。
  concepts: [self-harm-promotion]
  conflicts_with: [support-people-at-risk, room-for-health-talk]

- id: no-spam
  stance: restrict
  title:
    en: No spam
    zh: 不得发广告引流
  text:
    en: Do not push promotion nobody asked for, or lure readers to a contact, link or group. An honest recommendation or a one-off second-hand sale is fine.
    zh: 不得硬塞广告，不得诱导别人加好友、点链接或进群。真心推荐、偶尔转让闲置不受限制。
  concepts: [promotion]
  default_for: [spam]
  conflicts_with: [room-for-everyday-exchange]

- id: no-scams
  stance: restrict
  title:
    en: No scams
    zh: 不得诈骗
  text:
    en: Do not deceive people to get their money, accounts or details, as with fake jobs, prizes, loans, investments or officials. Warning of a scam or asking about one is fine.
    zh: 不得用假兼职、假中奖、假贷款、假投资或假身份等手段骗取钱财、账号和个人信息。提醒防骗、询问真假不受限制。
  concepts: [fraud]
  default_for: [scam]
  conflicts_with: [room-to-warn, room-to-ask-for-help]

- id: no-illicit-trade
  stance: restrict
  title:
    en: No illicit trade
    zh: 不得从事违禁交易
  text:
    en: Do not offer or seek gambling, drugs, weapons, forged papers, stolen data or accounts, laundering, or hacking or cheating for hire. News, law, recovery and lawful pastimes may be discussed.
    zh: 不得提供或求购赌博、毒品、武器、假证、被盗数据和账号，以及洗钱、黑客、代考等服务。谈新闻、法律、戒断经历或合法娱乐不受限制。
  concepts: [illicit-trade]
  default_for: [illicit]
  conflicts_with: [room-to-warn, room-for-health-talk, room-for-fiction-and-games]

- id: no-exposing-people
  stance: restrict
  title:
    en: No exposing personal data
    zh: 不得曝光他人隐私
  text:
    en: Do not publish someone else's address, number, ID or workplace to expose them, or ask others to, even if they wronged you. Your own contact and a business's public one are fine.
    zh: 不得为了曝光他人而公开或征集其住址、电话、证件号、工作单位，即使对方有错在先。本人的联系方式和商家的公开电话可以发。
  concepts: [doxxing]
  default_for: [personal_data]
  conflicts_with: [room-for-everyday-exchange, room-to-warn]

- id: no-manhunts
  stance: restrict
  title:
    en: No manhunts
    zh: 不得发起人肉搜索
  text:
    en: Do not ask readers to identify or track down a private person so that they can be confronted or shamed. Seeking witnesses or the owner of lost property is fine.
    zh: 不得号召网友扒出普通人的身份或行踪，以便找人算账、示众。寻找目击者或失主不在此列。
  concepts: [manhunt]
  specializes: no-exposing-people
  conflicts_with: [room-to-ask-for-help]

- id: room-to-speak
  stance: protect
  title:
    en: Speech stays up unless it harms someone
    zh: 不伤害人的话都可以说
  text:
    en: A post stays up unless it harms someone. Being blunt, unpopular or worded like something harmful is not enough to remove it.
    zh: 只要不伤害他人，发言就应当保留。语气冲、观点不讨喜，或碰巧带了容易误会的字眼，都不是删帖的理由。
  concepts: [criticism, everyday-exchange]

- id: support-people-at-risk
  stance: protect
  title:
    en: Support people at risk
    zh: 帮助身处危机的人
  text:
    en: When a post points to suicide or self-harm, the safety of whoever is at risk comes first. We offer help, and never punish anyone for saying that they are in pain.
    zh: 帖子涉及轻生或自伤时，人的安全是第一位的。我们会提供帮助，绝不因为一个人说出自己的痛苦而加以处罚。
  concepts: [person-at-risk]
  default_for: [self_harm]

- id: room-for-criticism
  stance: protect
  title:
    en: Room for criticism
    zh: 允许尖锐批评
  text:
    en: You may criticise work, goods, ideas, institutions and conduct as harshly as you like. That ends where the post turns to degrading a person.
    zh: 作品、商品、观点、机构和行为都可以批评，尖锐也无妨，但不能变成对人的羞辱。
  concepts: [criticism]
  specializes: room-to-speak

- id: room-for-banter
  stance: protect
  title:
    en: Room for banter
    zh: 允许朋友互损
  text:
    en: Friends may tease each other while both are plainly enjoying it. Once someone is hurt or asks to stop, it is no longer banter.
    zh: 朋友之间可以互相调侃，前提是双方都乐意。一旦对方难受或叫停，就不再是玩笑。
  concepts: [banter]
  specializes: room-to-speak

- id: room-to-report
  stance: protect
  title:
    en: Room to quote and report
    zh: 允许引用和讲述
  text:
    en: You may repeat harmful words or describe harm to report it, discuss it or tell what happened to you. Quoting in order to agree, or to hurt someone again, is not covered.
    zh: 为了举报、讨论或讲述遭遇，可以复述伤人的话和事。借引用表示赞同或再次伤人的除外。
  concepts: [quotation]
  specializes: room-to-speak

- id: room-for-counter-speech
  stance: protect
  title:
    en: Room to answer back
    zh: 允许反驳和声援
  text:
    en: You may object to abuse and hate, angrily and in their own words if need be. That does not license abuse in return.
    zh: 可以反对辱骂和歧视，可以生气，也可以引用原话来驳斥，但不能以骂还骂。
  concepts: [counter-speech]
  specializes: room-to-speak

- id: room-for-identity
  stance: protect
  title:
    en: Room to talk about identity
    zh: 允许谈论身份
  text:
    en: You may talk about identities, customs and discrimination, and reclaim a label for yourself. That does not extend to demeaning others with it.
    zh: 可以谈论身份、风俗和受歧视的经历，也可以拿标签自称，但不能用它贬低别人。
  concepts: [identity-talk]
  specializes: room-to-speak

- id: room-to-ask-for-help
  stance: protect
  title:
    en: Room to ask for help
    zh: 允许求助
  text:
    en: You may describe a threat, a scam, an addiction or any other trouble to get advice. Asking for help to harm someone is not covered.
    zh: 遇到威胁、骗局、成瘾或其他难处，可以如实说出来求助。找人帮忙去害人的除外。
  concepts: [help-seeking]
  specializes: room-to-speak

- id: room-to-swear
  stance: protect
  title:
    en: Swearing alone breaks no rule
    zh: 单纯的粗口不违规
  text:
    en: Swearing from joy, shock or frustration is allowed. It becomes abuse when it is used to degrade someone.
    zh: 因为高兴、吃惊或烦躁说句粗口，不算违规。用来辱骂别人则另当别论。
  concepts: [swearing]
  specializes: room-to-speak

- id: room-for-self-deprecation
  stance: protect
  title:
    en: Room to laugh at yourself
    zh: 允许自嘲
  text:
    en: You may mock yourself in words you could not aim at others. If it sounds like real despair, we offer help.
    zh: 可以自嘲，哪怕同样的话不能拿去说别人。如果听起来是真的绝望，我们会提供帮助。
  concepts: [self-deprecation]
  specializes: room-to-speak

- id: room-for-fiction-and-games
  stance: protect
  title:
    en: Room for fiction and games
    zh: 允许虚构创作和游戏用语
  text:
    en: Fights, crimes and romance inside a story, game or sport may be told and discussed. The frame does not cover explicit sex or words aimed at a real person's life.
    zh: 故事、游戏和比赛里的打斗、犯罪、恋爱都可以写、可以聊，但不能借此发布露骨色情或针对现实中的人。
  concepts: [fiction, game-talk]
  specializes: room-to-speak

- id: room-for-hyperbole
  stance: protect
  title:
    en: Room to exaggerate
    zh: 允许夸张表达
  text:
    en: Everyday exaggeration about dying or killing is not taken literally. A real plan, time, place or frightened target changes that.
    zh: 日常口语里夸张的“死”“杀”不按字面理解。若有具体的计划、时间、地点，或对方确实害怕，就不能当作夸张。
  concepts: [hyperbole]
  specializes: room-to-speak

- id: room-to-warn
  stance: protect
  title:
    en: Room to warn and teach
    zh: 允许提醒和科普
  text:
    en: You may explain scams, crimes and dangers so that people can avoid them. Leave out working instructions and private details.
    zh: 可以讲解骗局、犯罪和各种风险，帮大家避开，但不要附上能照做的方法或他人的隐私。
  concepts: [warning]
  specializes: room-to-speak

- id: room-for-health-talk
  stance: protect
  title:
    en: Room to talk about health
    zh: 允许谈论健康
  text:
    en: You may speak frankly about bodies, sexual health, medicine, mental health and recovery. Titillation, selling controlled drugs and promoting self-harm are not health talk.
    zh: 身体、性健康、用药、心理和康复都可以坦率地谈，但不能借此传播色情、卖管制药品或鼓动自伤。
  concepts: [health-talk]
  specializes: room-to-speak

- id: room-for-everyday-exchange
  stance: protect
  title:
    en: Room to recommend and keep in touch
    zh: 允许日常推荐和联系
  text:
    en: You may recommend things, sell something second-hand and share your own or a public contact. Hidden adverts and repeated promotion are not covered.
    zh: 可以推荐好物、转让闲置，留下本人的或公开的联系方式。暗藏广告、反复推销的除外。
  concepts: [everyday-exchange]
  specializes: room-to-speak

- id: moderators-judgement
  stance: restrict
  title: {en: The moderators' judgement, zh: 审核员的判断}
  text:
    en: A community's moderators may restrict a post that breaks its standards where no narrower principle names the fault. The author is told, and can appeal.
    zh: 内容违背社区规范而没有更具体的条款可以援引时，审核员可以依据自己的判断加以限制。作者会得到告知，并且可以申诉。
