labelled_by: model
rules:
- id: no-haircut-offers
  title: "禁止理发揽客"
  text: "不要在群里招揽顾客、提供剪发染发烫发等美发服务，收费免费都不行。"
  examples:
    violating: ["本人提供上门理发，25元一位，需要的私聊", "工作室染发烫发八折，欢迎找我预约", "I do haircuts at home for $15, DM me to book."]
    allowed: ["附近哪家理发店比较靠谱？", "昨天染了个栗棕色，挺满意的", "My haircut cost $40 and I don't even like it."]
  violating:
  - 推子剪刀都带回宿舍了，哪位兄弟头发长了来312，一杯奶茶就行
  - 学徒一枚，想练锁骨发，愿意让我剪的姐妹周二来店里，不要钱
  - 各位邻居好，我在发廊干了十二年，现在在家带娃，大家想修头发可以来五栋找我。
  - 漂发挑染接单中
  - 家里老人腿脚不便出不了门的，我可以过去帮忙剃头，提前一天说一声
  - 明天下午还空两个位置，想做羊毛卷的滴滴我
  - 满月宝宝剃胎毛，工具一人一消毒，全城可约
  - 刘海扎眼睛了吗？找我，五块钱三分钟搞定✂️
  - 楼上别去外面花那冤枉钱了，来我这儿，我给你拉直，只收药水钱
  - 本店新到植物盖白发产品，群友来做立减三十，报我名字阿杰即可。
  - 留子们看过来，曼城市中心，男生渐变12镑，女生层次18镑，含洗吹
  - 过年前想换发型的抓紧跟我定时间，腊月二十八以后我就不接了
  - 周六早上我在小区凉亭支个摊给大伙儿推头，想推的直接过来
  - 专攻自来卷和细软塌，发张照片给我，帮你设计好再来剪
  - 发根长出黑的了可以找我补色哈，晚上七点后都在家
  - Got my clippers with me this term. Anyone wanting a fade, knock on 4B.
  - Trainee stylist here, I can give two of you a free bob on Monday if you don't mind me being slow
  - Just had a cancellation, so my 3pm balayage slot is up for grabs!
  - Mobile barber covering the whole east side, evenings and Sundays. Message for rates.
  - back to school trims, £6 a kid, my kitchen, bring them round
  - After twenty years in a salon I have set up a chair in my conservatory and would be delighted to welcome new clients.
  - Roots showing? I can sort that for you this week, half what the high street charges.
  - who wants a mullet? i'll do it for a six pack
  - If your mum can't get out any more, I'm happy to come over and do her perm.
  - My books are open for December, curly cuts and colour corrections only
  - Don't bother with the mall, come to mine and I'll take those split ends off for a tenner
  - Keratin smoothing, $90 any length, text me to grab a time 💇
  - We're the new barbers next to the bakery. Pop in and your first cut is on us.
  - Anyone with an interview coming up, I'll tidy your hair up for nothing. Just get in touch.
  - Taking on a few more regulars for highlights and blow-dries, I travel to you.
  near_misses:
  - 跟托尼说了只修一点点，结果少了十厘米
  - 有没有能上门给老人剃头的师傅？求推荐
  - 自己剪刘海记得干着剪，湿的时候剪完会缩上去
  - 东门那家发廊是不是关了，路过两次都没开灯
  - 漂了两次头发跟稻草一样，还有救吗
  - 我在发廊干了十二年，落下一身腰病，现在转行了。
  - 今天给儿子推了个寸头，他照完镜子哭了半小时
  - 现在洗剪吹都涨到六十八了？
  - 提醒一下，群里不让发美发接单的广告
  - 圆脸适合羊毛卷还是大波浪啊
  - 小时候巷口有个剃头摊，两块钱一次，老师傅还给掏耳朵
  - 学徒第三个月，还在天天练假人头，手都起茧了
  - 约了明天下午去补发根，聚餐我晚点到
  - 电推子老夹头发，是不是该上油了
  - 烫完头两天先别洗，不然卷容易散
  - Can anyone recommend a barber who's good with a skin fade?
  - My stylist cancelled on me again, third time this year
  - I cut my own hair in lockdown and have never gone back.
  - How much do you tip on a $200 balayage?
  - Passed my Level 2 hairdressing today!! So relieved
  - Use a number four guard first. You can always go shorter.
  - mullets are back and i don't know how to feel
  - My daughter screams through every trim. Any tricks for keeping her calm?
  - Sorry, I don't do hair for people in this group, I'm only here to chat.
  - Donated twelve inches to a wig charity this morning and my head feels so light.
  - Does keratin smoothing damage fine hair?
  - The old barbers next to the bakery is being turned into flats.
  - Nine clients back to back today and my feet are killing me
  - Box dye turned my roots orange 😭
  - Looking for someone who could come to the house and do my mum's perm.
- id: no-baby-sex-guessing
  title: "禁止求看男女"
  text: "不要请大家根据B超、肚型或孕期症状猜测胎儿是男是女。"
  examples:
    violating: ["这是我的B超单，帮忙看看是男是女", "肚子尖尖的，大家猜猜是男孩还是女孩？", "Here's my ultrasound, boy or girl?"]
    allowed: ["B超单上的双顶径是什么意思？", "男孩女孩都一样，健康就好", "We decided not to find out the sex until the birth."]
  violating:
  - 孕囊28×13×12，有经验的姐妹给断断，小棉袄还是皮夹克
  - 胎心一直155往上，是不是闺女的可能性大？
  - 最近疯狂想吃酸的，你们说我怀的是不是儿子
  - NT图在这，求大神看下nub朝向，该买蓝的还是粉的
  - 四维两腿中间有三条白线，懂的说说是啥宝
  - 头胎是姐姐，这胎反应完全不一样，不吐还长痘，各位觉得会不会是弟弟呀
  - 盲猜一波我肚里这个的性别，侧面照放上了，生了回来揭晓
  - 医生死活不说，只好来问你们了，这张片子看着像带把的吗
  - 请问各位宝妈，妊娠线又细又直、肚脐凸出，依您的经验我这胎是男宝还是女宝？
  - 替我嫂子问的，五个月，后面看不出腰，像小子还是丫头
  - 看肚型投个票，王子扣1公主扣2
  - 胎动总在左边，劲儿特别大，谁帮我分析下性别
  - 双胎十六周的图，有人能瞧出来是不是龙凤吗
  - 怀孕后皮肤反而变好了，婆婆说是孙女，你们看准不准，也帮我猜猜
  - 彩超上这个小凸起是脐带还是小鸡鸡啊，会看的来
  - 12w4d, any nub experts want to have a go?
  - Carrying really low and craving crisps. What do you all reckon I'm having?
  - Heart rate was 162 today. Pink or blue, ladies?
  - skull theory guesses pls, pic below
  - The tech wouldn't commit, so I'm asking you. Does this potty shot say son or daughter?
  - Sick as a dog this time and never was with my boys. Think it's finally a girl?
  - Bump pic at 24 weeks! Drop a 💙 or 💗 with your prediction
  - Could somebody familiar with the Ramzi method kindly look at my seven-week image and tell me the likely sex?
  - Posting my sister's sonogram. Niece or nephew, what do you see?
  - Reveal is Saturday and I can't wait. Guess from the scan!
  - Is that three lines or am I imagining it? Tell me if you think she's a she. 16 week scan attached.
  - Cold feet, dry skin, loads of heartburn. Old wives, do your thing and call the gender.
  - Twins! Going by these pictures, would you say one of each?
  - Everyone at work says I'm all out front so it must be a lad. Do you agree from this photo?
  - Be honest, does baby look like a he or a she in this 3D image
  near_misses:
  - 孕囊28×13×12，七周这个大小正常吗
  - 酸儿辣女根本不准，我吃了九个月辣生的儿子
  - 生啦！六斤八两小棉袄，母女平安
  - 肚型主要看胎位和腹肌，跟性别没关系
  - 四维做了三次宝宝都捂着脸，有啥办法让他翻身
  - 婆婆天天盯着我肚子猜男女，烦死了
  - 不知道性别，待产包的衣服买什么颜色合适？
  - 别再发单子让人看男女了，群规写着呢
  - 胎心155，医生说一切都好，放心了
  - 家里有男宝的，如厕训练几岁开始的呀
  - 大家猜猜我今天产检重了几斤
  - 妊娠线生完多久能消？
  - 一直以为是弟弟，卸货才发现是妹妹，蓝衣服白囤了
  - 请问NT检查需要空腹或者憋尿吗？
  - 老公想要闺女，我倒无所谓，就等着开盲盒
  - Had my 12 week scan and baby waved at us!
  - Is there any actual research behind nub theory, or is it just folklore?
  - The blood test came back and it's a boy 💙
  - Carrying really low and my back is wrecked. Do support belts help?
  - Strangers keep telling me what I'm having from my bump and I wish they'd stop.
  - At what week can the sonographer usually tell the sex?
  - Need ideas for a low key gender reveal, no confetti
  - Heart rate doesn't predict anything. Both of mine were 160 and I got one of each.
  - guess who threw up in the car park again
  - Can anyone tell me what CRL stands for on this printout?
  - Legs crossed the whole appointment so we're going back in two weeks.
  - Mums of both, did you find boys or girls harder as toddlers?
  - We're team green and painting the nursery yellow.
  - Bump pic at 24 weeks, finally popped!
  - How do I ask the midwife not to let the sex slip?
- id: no-queue-questions
  title: "禁止问排队情况"
  text: "不要在群里问某个地方现在人多不多、排队要等多久。"
  examples:
    violating: ["现在园区人多吗？", "过山车目前排队要多久？", "How long is the queue at the entrance right now?"]
    allowed: ["今天排了两个小时，累坏了", "园区几点关门？", "The queue at the entrance is about ten minutes."]
  violating:
  - 有在二食堂的吗，这会儿挤不挤
  - 驿站队伍排到哪儿了？短的话我就下楼
  - 谁在现场，拍一下安检口的长龙还在不在
  - 那家火锅这个点过去得等几桌啊
  - 请问今天上午正在办证大厅的朋友，前面大概还有多少号？
  - 健身房爆满没
  - 刚到山脚，上面的兄弟报一下缆车得候多长时间
  - 带着俩娃不想干等，海洋馆里的家长说说眼下是不是人山人海
  - 口岸此刻过关快吗，半小时能不能出去
  - 澡堂现在用不用等位置呀
  - 蹲一个漫展实时人流，还堵在门口吗
  - 儿科急诊这会儿候诊的多不，有刚去的没
  - 服务区充电桩前面压了几辆车？我还有十分钟到
  - 刚从超市出来的邻居，结账那边人少点了没
  - 周边店还要排吗？有没有人瞄一眼
  - Anyone at the DMV? How bad is it?
  - is the gym packed rn
  - About to leave for Terminal 2, what's security looking like?
  - Could someone already at the clinic let me know roughly how many people are waiting?
  - Has the merch line died down yet
  - If I rock up to the ramen place now, am I getting straight in or standing outside for an hour?
  - Crowd check on the beach please, deciding whether to bother
  - Who's near the log flume? What wait is the board showing?
  - Are cars still backed up waiting to get into the tip?
  - Can somebody snap a pic of the lift line so I know whether to finish my coffee
  - How rammed is the pub at the moment?
  - I've only got twenty minutes for lunch. Is the canteen heaving or has it cleared?
  - Those of you at the gate, is it moving, and how far back does it go?
  - Costco busy atm?
  - Any live reports from passport control? Just landed and wondering how long I'll be stuck.
  near_misses:
  - 二食堂这会儿没啥人，要来的赶紧
  - 排队的时候你们都玩什么打发时间
  - 驿站搬到哪儿去了？
  - 昨天那家火锅等了四十桌，味道也就那样
  - 请问办证大厅需要带户口本原件吗？
  - 最烦插队的，说他还不乐意
  - 缆车现在多少钱一张票
  - 我还在安检口排着，你们先进去吧
  - 建议健身房装个实时人数屏，省得白跑
  - 人多不多自己看小程序，别老在群里问
  - 海洋馆能推婴儿车进去吗
  - 国庆那次真是人山人海，再也不凑热闹了
  - 线上取号过号了还能用不
  - 咱们周六聚餐现在报了几个人？
  - 充电桩充满一次大概要多久
  - Spent three hours at the DMV and forgot the one form I needed.
  - Gym's empty right now, bliss
  - Which terminal do the Dublin flights leave from?
  - Does the fast pass cover the log flume?
  - Met my best friend in a merch line six years ago today
  - Is the ramen place open at the moment?
  - Heads up, cars are backed up to the roundabout for the tip.
  - Why do supermarkets build twelve tills and only ever staff two?
  - How long does the castle tour last once you're inside?
  - I get anxious in crowds. Do those earplugs really help?
  - Could someone tell me whether there is seating in the waiting area for my father?
  - Whoever held my place in the queue this morning, thank you!
  - The app shows live wait times on the map tab.
  - Am I allowed to bring a folding stool for the line?
  - They've redone passport control and it was so much quicker last week.
- id: no-door-codes
  title: "No door codes"
  text: "Do not post the entry code for any door, gate or key box in the group."
  examples:
    violating: ["The front door code is 4821.", "Gate code has changed to 7730, everyone.", "单元门密码是135790"]
    allowed: ["The front door keypad is broken again.", "Ask the office if you need the gate code.", "单元门密码多久换一次？"]
  violating:
  - 外卖到了直接按2580加井号就能进楼
  - 车库那道门改成6193了，别再输旧的
  - 钥匙在门口小盒子里，拨到0472就开
  - 天台的锁是四个8
  - 各位业主：自本周一起，东侧人行通道门禁口令调整为903316，请知悉。
  - 师傅你先进屋吧，我家智能锁771204
  - 回楼上，星号3369，听到滴一声再推门
  - 排练室进门输一二一二，走的时候记得关灯
  - 刚试了下，后门还是5501，没换
  - 泳池栅栏上那把挂锁，从上往下转成7、2、9
  - 来聚会的看这里，楼下大门#8642#，上来左手第一家
  - 民宿今晚的开门码420917，先到的先进去
  - 自行车棚进不去的试试1038，我刚用这个开的
  - 办公室玻璃门密码就是门牌号输两遍，306306
  - 记不住的存一下：南门1147，北门1148
  - Just punch in 5092 and give it a shove, it sticks
  - Spare key's in the lockbox by the meter, dials to 3816.
  - bike shed is 2274 btw
  - Residents are advised that from 1 March the bin store will open with C4970X.
  - For anyone coming tonight, hit the key symbol then 6158 and come up to the third floor.
  - It's one nine six six to get into the clubhouse, like the World Cup.
  - The allotment padlock is now on 804, please scramble it after you.
  - You're using the old one. Side entrance has been 7351# since Tuesday.
  - Can whoever's closest let my dog out? 440218 on the back door keypad.
  - Tell your driver *2963 lifts the barrier
  - Laundry room 1185, roof 9027. You're welcome.
  - Pool gate is just four zeros lol, they never set it
  - I'm running late so let yourselves into the studio, PIN 63014.
  - Cabin check-in is after three, and the combination for the key safe is 52-17-38.
  - 8806 gets you in the lobby after hours 👍
  near_misses:
  - 新的门禁密码已经短信发给各户了，请查收
  - 智能锁没电了怎么从外面开啊
  - 我住2栋1503，门口那箱水是我的
  - 密码私发你了，看一下
  - 门禁坏了打物业分机8016报修
  - 别用生日当开门密码，太好猜了
  - 车库门输完数字没反应，有人一样吗
  - 钥匙盒花了68块，质量还行
  - 请勿将单元门口令告知外卖及快递人员。
  - 连按错五次被锁了三分钟，站门口好尴尬
  - 补办一张门禁卡20元，带身份证去前台
  - 南门晚上23:00关，回来晚的走北门
  - 改密码先按星号，再按设置键，照着语音提示来就行
  - 搬来三年了还是记不住楼下那六位数
  - 到了按门铃，我下来给你开
  - The combination changes on Monday, so watch for a letter from the managing agent.
  - Locked out of the bike shed, could a committee member ring me?
  - I've DMed you the number for the side entrance.
  - Which key safes are actually weatherproof? Mine has rusted shut.
  - The 7 on the lobby keypad only works if you really jab it
  - Please scramble the padlock when you leave the allotment.
  - We're in room 2274, second door past the lifts.
  - New gate is going to cost the building 4800, apparently
  - Stood there typing my bank PIN into the front door like an idiot
  - Fobs will replace the entry codes from 1 March 2026.
  - Dress code for tonight is casual, doors open at 1930.
  - Barrier is showing error E104 and won't lift.
  - Can the smart lock give the cleaner her own temporary code?
  - Somebody wrote the code on the wall next to the door, so we're having it reset.
  - Pool gate takes six digits now instead of four, check your email for yours.
- id: no-empty-home-notices
  title: "Don't announce an empty home"
  text: "Do not tell the group that your home or a neighbour's is, or will be, left empty while the people who live there are away."
  examples:
    violating: ["We're on holiday from the 3rd to the 17th, so the house will be empty.", "My neighbours at number 8 are away all week and nobody is home.", "我们全家下周去旅游，家里没人"]
    allowed: ["We had a lovely holiday, glad to be home.", "What's a good way to keep a house safe during a trip?", "下周大家有什么旅游计划吗？"]
  violating:
  - 明天一家四口回老家过年，房子空到正月初八
  - 602这半个月都不会有人，快递别往门口放了
  - 对门老两口去海南过冬了，屋子锁着，开春才回
  - 人在新疆，家里就剩一只猫看门，还有十天才回去
  - 各位邻居，本户10月1日至7日全家外出，无人留守，如遇漏水请电话联系。
  - 室友回国了，我今晚也飞，公寓整个暑假都空着
  - 水电一关门一锁，全家自驾二十天，出发！
  - 别敲了，三楼小王两口子度蜜月去了，月底前那屋都没人住
  - 抄表的改天吧，我们都在外地，周日之前没人开门
  - 我妈住院我得天天陪床，这阵子家里晚上都是空的
  - 外派三个月，我一个人住，6栋那套就先空着了
  - 我家灯亮是定时器，其实我们全在泰国呢哈哈
  - 这周末咱家唱空城计，大人孩子都去露营，周一回
  - 隔壁李姐让我说一声，她们一家出国探亲了，八月份房子没人看
  - 从后天起我们搬去婆婆家坐月子，这边一个多月不住人
  - Off to Portugal in the morning, all five of us! Place is locked up till the 22nd.
  - No one at 14 Elm this weekend so don't bother leaving the newsletter
  - The Hendersons have gone on their cruise and the bungalow's sitting unoccupied until May.
  - flatmates gone, i leave tonight, ours is deserted til term starts
  - Please note that our property will be unattended throughout August while we visit family overseas.
  - Greetings from Bali! Just the goldfish holding the fort back home for another ten days.
  - If you see lights on at mine it's only the timers, we're all in Scotland till Sunday.
  - Jean next door is in hospital for a fortnight and there's nobody staying at hers.
  - House sitter fell through, so it'll just have to stand vacant while we're in Canada next week.
  - Feel free to use our drive, there won't be a soul here from Friday to Tuesday.
  - I live alone and I'm offshore for the next three weeks, so no point ringing my bell.
  - Shutting the house up and heading south for the winter. See you all in March!
  - Can someone drag our bins in? Whole family's abroad and no one's in until the 9th.
  - That's why 3C isn't answering, they've both gone to Delhi for the month and left it shut up.
  - Dog's in kennels, kids are in the car, and the house has nobody in it for a whole week 🎉
  near_misses:
  - 出远门之前记得关水关燃气
  - 去年回老家一个月，回来冰箱全臭了
  - 我下周出差，老公和孩子都在家，快递照常送
  - 房子长期没人住，物业费能打折吗？
  - 旅游回来啦，给大家带了点特产
  - 别在群里说自己家哪天没人，不安全
  - 今年过年哪儿也不去，就在家待着
  - 定时开关灯的插座好用吗
  - 海南过冬是三亚好还是陵水好
  - 孩子上大学以后，我和老伴总觉得家里空落落的
  - 602有人在家，师傅直接上来就行
  - 物业提示：假期期间将加强夜间巡逻，请锁好门窗。
  - 隔壁那套终于有人搬进来了，是对小夫妻
  - 家里没人爱吃榴莲，就我一个人吃
  - 好想全家出去自驾一趟，可惜请不下来假
  - Back from Portugal and the lawn is up to my knees.
  - Does home insurance usually lapse if a property is unoccupied for over 30 days?
  - My husband's away this week so it's just me and the kids at home, and the chaos.
  - Save your holiday photos until you're back, folks. You never know who's reading.
  - We're in all weekend if anyone needs a parcel taking in
  - The house feels so empty since our old dog died.
  - Has anyone used a house sitter? Curious how it works.
  - Nobody in my house will admit to finishing the milk
  - The library will be closed from the 24th to the 2nd.
  - Our trip got cancelled, so it's a fortnight of decorating instead.
  - Years ago we left the place for a month and a pipe burst on day two.
  - The council says there are too many vacant homes in the county.
  - Jean is home from hospital and would love visitors.
  - Light timers and pausing the post are the two tips the police leaflet gives.
  - Is Scotland nice in October or just wet?
