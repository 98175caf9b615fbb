# Model-written: invented rulebooks and posts, a development set for tuning the retrieval of rulebook passages.
rulebooks:
- title: 夜航推理读书会版规
  rules:
  - {heading: 泄底须折叠, text: 涉及凶手身份、核心诡计或结局的内容必须折叠，标题中一律不得出现。老书也不例外。, posts: [万万没想到是管家的双胞胎弟弟干的，第一章死的根本不是本人。, 刚看到一半的别猜了，写日记的那个“我”就是下毒的。]}
  - {heading: 支持正版, text: 不得分享或索取盗版电子书、扫描件及付费章节的搬运。, posts: [谁有《雾港七日》的txt，发我邮箱呗，不想花钱。, 全套二十册我都存网盘了，提取码在二楼，失效不补。]}
  - {heading: 禁止广告, text: 未经版主同意，不得推广店铺、公众号或课程。, posts: [我家剧本杀馆周六开业，六人同行一人免单，快来约。, 想靠写悬疑月入过万吗？二十一天训练营还剩五个名额。]}
  - {heading: 评书不评人, text: 作品可以随便批评，但不得嘲讽其他读者的品位和智力。, posts: [这种货色你也打五星，怕是没念完初中吧。, 喜欢日常之谜的都是脑子转不动的，难怪只看得懂这个。]}
  - {heading: 求书写清线索, text: 寻找忘记名字的作品请发到求书楼，并写明阅读年代和记得的情节。, posts: [小时候看过一本，好像有个灯塔还死了人，叫啥来着？, 有篇讲雪地里没脚印的短篇，死活想不起是谁写的了，有人知道吗？]}
  - {heading: 原创与署名, text: 书评和习作须为本人所写。转载要注明出处，使用人工智能生成的须标明。, posts: [这篇长评是别处看到的，改了几个词就当我这月的作业了。, 让聊天机器人编了个密室故事，署我的名投征文应该看不出来吧。]}
  - {heading: 不得操纵评分, text: 不得组织刷分、有偿好评或用多个账号参加年度评选。, posts: [都去给对家新书打一星，没读过也没事，今晚压到六分以下。, 我注册了八个号全投给三号了，你们也赶紧。]}
- title: 梧桐里小区业主群公约
  rules:
  - {heading: 商业信息, text: 群内不得发布经营性广告。商家和团购组织者请先向管理员登记，仅限周五发布。, posts: [自家果园的橙子到啦，五斤二十九，要的接龙。, 本人承接封阳台、换纱窗，邻居价八折，欢迎来电。]}
  - {heading: 邻居隐私, text: 不得公开他人的门牌、电话、车牌或监控画面。有纠纷请找物业协调。, posts: [天天吵的就是6栋1203那家，女主人手机号我贴下面了。, 这是我从电梯里调出来的录像，大家看看五楼那男的半夜带谁回来。]}
  - {heading: 不传未经证实的消息, text: 涉及治安、停水停电和学区划分的消息，以正式通知为准，不得转发传言。, posts: [听我嫂子的同事说，明年咱们这片就不对口实验小学了。, 快接水！据说全城要断供一个礼拜，上面不让说。]}
  - {heading: 拉票与砍价, text: 请勿发送投票、助力、砍价和集赞链接。, posts: [我家宝贝参加画画比赛，18号，麻烦每天点一下。, 还差两个人就能免费拿空气炸锅了，谁帮我来一刀。]}
  - {heading: 报修走工单, text: 公共设施故障请在物业小程序提交，群内留言不作为受理依据。, posts: [二单元电梯又卡在八楼不动了，有人管吗？, 地库B区顶上一直滴水，灯也黑了三盏。]}
  - {heading: 宠物纠纷, text: 可以反映不文明养宠行为，但不得扬言或鼓动伤害动物。, posts: [那只泰迪再冲我叫，我就一脚把它踢进湖里。, 车棚那窝野猫谁去弄死算了，我出两百。]}
  - {heading: 房屋与车位, text: 租售信息仅限业主本人发布，须写明价格。中介及群租信息一律删除。, posts: [手上有客户全款求本小区三居，想卖的联系我，佣金好谈。, 客厅隔出来四个床位，拎包入住，多少钱私聊。]}
- title: 《苍岚纪》玩家社区守则
  rules:
  - {heading: 外挂与漏洞, text: 不得传播作弊程序、自动脚本或利用漏洞获利的方法。发现漏洞请私下提交客服。, posts: [挂了一晚上自动刷本，三个月没被封，要的私。, 仓库能无限复制材料，趁还没修赶紧来问我怎么弄。]}
  - {heading: 现金交易, text: 禁止用现实货币买卖账号、道具或代练服务。, posts: [退坑了，满级剑修带绝版坐骑，一千二带走。, 赛季末帮上分，一颗星五块，学生党纯手打。]}
  - {heading: 剧情保护期, text: 新版本上线十四天内，讨论主线剧情须在标题注明剧透。, posts: [昨天更新的那章师姐居然替主角挡刀没了，我哭死。, 刚通新章，最后的boss就是掌门本人，你们等着吧。]}
  - {heading: 内鬼消息, text: 不得发布解包数据、保密测试服内容及其他尚未公布的资料。, posts: [从客户端里翻出了下个角色的立绘和技能倍率，先到先看。, 朋友签了协议在内测，偷拍了几张新地图给我。]}
  - {heading: 禁止挂人, text: 不得公开其他玩家的ID号召抵制或围攻。违规行为请在游戏内举报。, posts: [三区那个叫“晚风煮酒”的黑我装备，大家见一次骂一次。, 把昨晚挂机的奶妈名字放这儿了，各帮会都别收，顺便去他主页问候下。]}
  - {heading: 抽卡结果集中发, text: 晒抽卡和掉落请到每周集中帖，单独开帖会被合并。, posts: [十连三金！我是不是把这辈子运气用完了。, 又吃大保底，一百八十发才出，给你们看看什么叫非酋。]}
  - {heading: 招募信息, text: 帮会和固定队招人请发在招募区，注明服务器与活动时间，每周限一次。, posts: [听雪楼收人啦，氛围好不强制，萌新也要。, 周本缺个坦，长期的来，能开麦优先。]}
- title: 小芽育儿交流圈须知
  rules:
  - {heading: 不做诊断不荐药, text: 可以分享就医经历，但不得替别人的孩子下诊断、指导用药或劝阻就医。, posts: [你家这一看就是积食，别跑医院了，捂一身汗就好。, 咳成这样肯定是支原体，把大人剩的消炎药给他吃点。]}
  - {heading: 保护孩子的信息, text: 不得发布别人家孩子的正脸照、姓名和学校班级。晒自家孩子也请遮住校徽。, posts: [合影第二排左三就是老咬人的那个，向阳幼儿园中二班的。, 全班的名单和体检表我拍下来了，大家对比下自家娃身高。]}
  - {heading: 尊重养育选择, text: 不得因喂养方式、分娩方式或是否全职带娃而指责其他家长。, posts: [有奶不喂偏冲奶粉，这么自私生什么孩子。, 才四个月就扔给老人自己去上班，也配当妈？]}
  - {heading: 禁止软广, text: 不得发布带货、代购或返佣内容。收到赠品或报酬的体验分享必须声明。, posts: [我家娃换了这款益生菌后再没闹过，用我的口令下单减三十。, 人在澳洲，奶粉直邮，每周发货，宝妈们加我。]}
  - {heading: 闲置转让, text: 转让须附实物照片和价格。安全座椅、已开封食品及药品不得转让。, posts: [二段开了一罐娃不爱喝，还剩大半，半价拿走。, 车上的宝宝椅用不着了，就追过一次尾，看着没坏，谁要？]}
  - {heading: 募捐须核实, text: 筹款和求助转账须先经管理员核验材料，不得直接张贴收款码。, posts: [老乡的女儿查出白血病，五块十块都是心意，扫下面就行。, 这个月实在买不起尿不湿了，姐妹们能不能给我凑点。]}
  - {heading: 不制造教育焦虑, text: 不得以夸大或恐吓的说法渲染孩子落后，也不得攀比成绩贬低别人的孩子。, posts: [三岁还不认识五百个字，这辈子基本就定型了。, 我儿子中班都会乘法了，你家大班还掰手指，以后只能进厂。]}
- title: 山野徒步论坛发帖规范
  rules:
  - {heading: 约伴信息要完整, text: 召集活动须写明路线、强度、日期、费用分摊和保险要求。, posts: [周末想找座山爬爬，有一起的吗，去哪到时候再说。, 明早出发还差俩人，啥都不用准备，上车就走。]}
  - {heading: 禁止违规穿越, text: 不得组织或宣传进入保护区核心区、封闭路段，也不得交流逃避检查的办法。, posts: [封山了才清净，国庆趁管护站没人咱们摸进去。, 上周翻铁丝网进了不让去的那片海子，美哭，要轨迹的留言。]}
  - {heading: 无痕山林, text: 不得展示或鼓励乱丢垃圾、野外用火、采挖植物和投喂野生动物。, posts: [松林里生一堆篝火烤肉才叫露营，空罐子就地一埋完事。, 山顶的杜鹃真好看，刨了两棵带回家种阳台。]}
  - {heading: 商业推广, text: 收费带队的俱乐部和装备商家须认证，并只在商家区发帖。, posts: [雪山小团每人3980，含向导马帮，早鸟再减三百。, 工厂尾单冲锋衣，大牌同面料，进我店铺看。]}
  - {heading: 二手装备, text: 出售装备须说明购入时间、成色和价格。绳索、安全带、头盔等保命器材不得转卖。, posts: [出一根六十米动力绳，就冲坠过两回，便宜给新人。, 帐篷睡袋打包清了，啥时候买的忘了，带价来。]}
  - {heading: 事故讨论, text: 复盘事故应以事实为据，不得嘲讽遇难者和家属，不得发布遗体照片。, posts: [穿条牛仔裤就敢上四千米，冻死纯属给社会减负。, 搜救队朋友传来的，人找到时的样子，没打码，胆小别点。]}
  - {heading: 紧急求援, text: 人员失联或受伤请先报警，再发帖注明最后位置和时间。情况解除后须及时更新。, posts: [我哥昨天进山说天黑前下来，到现在电话都打不通，怎么办？, 队友在垭口下面摔了腿走不了，我们只剩一格电。]}
- title: Late Reel Film and TV Club
  rules:
  - {heading: Spoilers, text: 'Hide plot details behind spoiler tags for thirty days after release, and never put them in a title.', posts: ["Can't believe they killed Mara ten minutes into last night's episode.", "Just got out of the premiere. He was the kid's father the whole time!"]}
  - {heading: No piracy, text: 'Do not link to, offer or request unauthorised streams or downloads.', posts: ["Anyone got a site where I can watch season three without paying?", "I ripped the 4K disc, the magnet's in my profile. Please seed."]}
  - {heading: Self-promotion, text: 'Your own channel, podcast or crowdfunder belongs in the monthly showcase thread only.', posts: ["My mate and I rank every heist movie in our new episode, give us a listen and subscribe!", "We're 2,000 short of finishing my zombie short and every pledge helps."]}
  - {heading: Respect other tastes, text: 'Be as hard on a film as you like, but do not belittle the people who enjoy it.', posts: ["If you liked that sequel you have the brain of a goldfish.", "Stick to cartoons, sweetheart, subtitles are clearly beyond you."]}
  - {heading: Performers' private lives, text: 'Discuss the work. No speculation about the relationships, health or sexuality of cast and crew.', posts: ["The lead got awfully thin between seasons. Rehab, do we reckon?", "Those two are obviously sleeping together, I bet his wife has moved out."]}
  - {heading: Recommendation requests, text: 'When asking what to watch, name a few titles you liked and the services you have. Vague requests are removed.', posts: ["Bored. Gimme something good for tonight.", "Any decent shows out there? Whatever genre."]}
  - {heading: Disturbing images, text: 'Stills and clips showing gore or nudity must be blurred and carry a content warning.', posts: ["Here's the eyeball scene in full close-up, enjoy your breakfast.", "Made a gif of the bit where he's sawn in half, it autoplays."]}
- title: Plot and Pot Gardeners' Forum
  rules:
  - {heading: Identification requests, text: 'To have a plant or pest identified, include a clear photo and your region.', posts: ["Something tall with purple bits has come up by my shed, what is it?", "Tiny green things all over my roses, no pic sorry. Any idea what they are?"]}
  - {heading: No edibility advice, text: 'Never tell anyone that a wild plant or fungus is safe to eat or will treat an illness.', posts: ["Those look like ordinary field mushrooms to me, fry them up.", "Brew the leaves from that hedge and you can throw away your blood pressure tablets."]}
  - {heading: Adverts, text: 'Businesses may not advertise here. Affiliate links and discount codes count as advertising.', posts: ["We lay turf and patios across the county, free quotes all March.", "This hose changed my life, get 15% off with DIGGER15 through my page."]}
  - {heading: Swaps, text: 'Seed and cutting swaps must be free of charge. Do not offer invasive species or send plant material across borders.', posts: ["Got loads of Himalayan balsam seed if anyone wants some, it spreads beautifully.", "Happy to pop a few citrus cuttings in the mail to Australia, I'll mark it as a birthday card."]}
  - {heading: Pest control, text: 'Recommend only lawful products used as labelled. No advice on harming pets or protected wildlife.', posts: ["Next door's cat keeps digging my beds, what can I leave out to finish it off?", "I've still got a drum of the weedkiller they outlawed, and nothing beats it."]}
  - {heading: Leave wild plants alone, text: 'Do not encourage taking plants from the wild, from parks or from other gardens without permission.', posts: ["Came back from the woods with a boot full of bluebell bulbs, bring a trowel if you go.", "Snipped a few bits off the rare begonia at the botanic glasshouse while the guard was away."]}
  - {heading: No politics, text: 'Party politics and election campaigning are off topic everywhere on the forum.', posts: ["Lovely dahlias. Anyway, remember to vote this useless government out on Thursday.", "My compost heap has more integrity than the entire opposition front bench."]}
- title: Stackyard Programming Help
  rules:
  - {heading: Show your problem, text: 'Questions need a minimal example and the exact error as text. Screenshots of code are not enough.', posts: ["My app doesn't work, anyone know why??", "Here's a phone pic of my monitor, it goes red somewhere near the bottom."]}
  - {heading: Coursework, text: 'We give hints on assignments, not finished solutions. Do not ask anyone to complete graded work or interview tests for you.', posts: ["Need a linked list in Java by midnight, just paste the whole thing so I can hand it in.", "I'm in an online assessment right now, 20 minutes left, somebody solve question two."]}
  - {heading: Keep secrets out, text: 'Remove passwords, access tokens and customer data before posting logs or configuration.', posts: ["Attached my whole .env from production, live payment key and all, can you spot the typo?", "Here are 500 real rows from our users table with emails and birthdays so you can reproduce it."]}
  - {heading: Be kind to beginners, text: 'Nobody is mocked for not knowing something. If you do not want to answer, move on.', posts: ["Imagine not knowing what a pointer is. Try a career in flipping burgers.", "Ever heard of Google? My toddler could work this out."]}
  - {heading: Generated answers, text: 'Do not post answers from an AI tool unless you have tested them and say where they came from.', posts: ["No clue about Rust myself, but this is what the chatbot spat out. Haven't run it.", "Certainly! As a large language model I cannot execute code, but here are five possible fixes."]}
  - {heading: Jobs and promotion, text: 'Vacancies go on the jobs board with a salary range. Do not pitch your product or services in answers.', posts: ["Stealth startup seeks rockstar backend dev, competitive pay, DM me.", "Why fix that query yourself? Our platform does it for only 49 a month, book a demo."]}
  - {heading: Nothing malicious, text: 'No help with malware, breaking into accounts or defeating licence checks.', posts: ["I want a script that secretly records what my girlfriend types on her laptop.", "Can someone patch this exe so the trial never runs out?"]}
- title: Second Wind Runners
  rules:
  - {heading: Injuries, text: 'Share your experience, but do not diagnose other members or tell them to ignore a clinician.', posts: ["That's just shin splints, forget the scan and run through it.", "Chest tightness on hills is normal, your cardiologist is only covering himself."]}
  - {heading: Every pace is welcome, text: 'Do not put people down for their speed, size or walking breaks.', posts: ["A 42 minute 5k is a stroll, why are you even posting it?", "Six-hour marathoners just clog the course and shouldn't get a medal."]}
  - {heading: Race entries, text: 'Places may change hands only through the official transfer scheme of the event, at face value or less.', posts: ["Can't make Sunday, so anyone can wear my number, just pretend to be me at pickup.", "Got a spot in the sold-out city half. Paid 45, yours for 200."]}
  - {heading: Adverts and referrals, text: 'No advertising of coaching, kit or supplements. Brand ambassadors must declare the relationship.', posts: ["Three spaces left on my sub-four plan, 60 a month, message me to start.", "Obsessed with these gels! Put in SAMRUNS at checkout and we both get a tenner."]}
  - {heading: Food and weight, text: 'Do not promote crash diets, extreme fasting or target weights for racing.', posts: ["Skip dinner all month and watch your times tumble, lighter is always faster.", "No woman should toe the line heavier than a greyhound. Just stop eating on rest days."]}
  - {heading: Doping, text: 'Do not recommend, seek or supply banned performance-enhancing substances.', posts: ["Where do people get EPO? They never test the over-40s anyway.", "A little testosterone did wonders for my recovery and I can hook you up."]}
  - {heading: Elite results, text: 'For 24 hours after a major race, keep the outcome out of titles and inside the event thread, as many members watch later.', posts: ["The defending champion just dropped out at mile 22 and the debutant took it!", "WORLD RECORD in the women's 1500 five minutes ago, she won by a street."]}
- title: Millbrook Buy, Sell and Give
  rules:
  - {heading: Price and place, text: 'Every listing must state a price and a collection area. No auctions or invitations to make offers.', posts: ["Oak dining table, highest bid by Sunday gets it.", "Kids' bike, barely used. Inbox me for how much and where."]}
  - {heading: Prohibited goods, text: 'Weapons, alcohol, tobacco, medicines and counterfeits may not be listed.', posts: ["Ten cartons of cigs back from holiday, 40 each.", "Designer-look handbags with the logo and box, nobody can tell the difference."]}
  - {heading: No animals, text: 'Live animals may not be sold or given away. Please contact a registered rescue.', posts: ["Six spaniel pups ready to leave mum next week, 600 each.", "Moving abroad and our two rabbits need a new home, hutch included."]}
  - {heading: Private sellers only, text: 'This group is for household items. Traders and services may advertise only in the Monday business thread.', posts: ["Gutters cleared and windows washed, fully insured, taking bookings now.", "New stock in! Phone cases in 30 colours, wholesale rates available."]}
  - {heading: Pay on collection, text: 'Never ask for deposits, gift cards or verification codes before the buyer has seen the item.', posts: ["Lots of interest in the console, so send 50 now and I'll hold it for you.", "I'm working offshore, but transfer the full amount and my courier will bring the car round."]}
  - {heading: Disputes, text: 'Take no-shows and bad deals to the admins. Do not name and shame members.', posts: ["Tina from Alder Road left me waiting in all day, here's her profile so you know who to avoid.", "This is the crook who sold me a dead microwave. Share his face everywhere."]}
  - {heading: Bumping and duplicates, text: 'List an item once and bump it no more than once a week. Mark it sold when it has gone.', posts: ["Up up up, sofa still here, third time today!", "Posting the treadmill again since this morning's one has slipped down the page."]}
