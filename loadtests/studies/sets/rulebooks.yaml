labelled_by: "model"
rulebooks:
- title: "Marketplace rules"
  rules:
  - heading: "Deposits"
    text: "A seller may ask for at most 20% of the price to hold an item. The money must be returned if the seller cancels."
    posts:
    - "这台相机三千，想让我留着就先打一千五，就算我后来不卖了也不退。"
    - "Bike is $400. Send $250 now and I'll hold it until Friday, and I keep that even if I back out."
  - heading: "Counterfeits"
    text: "Replicas of branded goods may not be sold. Saying openly that an item is a copy does not make it acceptable."
    posts:
    - "莆田货AJ，一比一做工，专柜都看不出来，两百一双。"
    - "Selling mirror-quality LV bags, logo and stamp just like the boutique's, $90 each."
  - heading: "Condition of goods"
    text: "Listings must disclose known faults and past repairs. Do not describe refurbished goods as new."
    posts:
    - "手机进过水还换过主板，我挂的全新无拆修，反正买家看不出来。"
    - "My laptop shuts off every hour but I'm leaving that out of the ad and calling it mint."
  - heading: "Payment through escrow"
    text: "Pay the purchase price through the site's escrow checkout. Sellers must not steer buyers to direct transfers."
    posts:
    - "键盘别在平台拍了，直接微信转我全款，给你省个手续费。"
    - "Skip the checkout and send the full amount for the monitor by PayPal friends and family."
  - heading: "Live animals"
    text: "Animals may not be sold or swapped here. Pet supplies are allowed."
    posts:
    - "自家布偶生了四只，两个月大，一千八一只，同城自提。"
    - "Three corgi puppies ready for new homes next week, $600 apiece."
  - heading: "Bumping listings"
    text: "Bump a listing no more than once in 48 hours. Deleting and relisting the same item counts as a bump."
    posts:
    - "顶顶顶，今天第六次顶了，书桌还在，快来看看。"
    - "Relisting my sofa for the fourth time today so it stays on top."
- title: "线下活动守则"
  rules:
  - heading: "门票转让"
    text: "活动门票只能按原价或更低的价格转让。禁止囤票和加价倒卖。"
    posts:
    - "周六见面会抢到十张，原价八十，现在三百一张出。"
    - "Got six spare passes for the sold-out meetup. Paid $20, yours for $85 each."
  - heading: "报名与缺席"
    text: "报名后不能到场的，须提前二十四小时取消。无故缺席两次将暂停报名资格。"
    posts:
    - "明早的桌游局我占了名额，不想去了，也懒得跟组织者说。"
    - "I RSVP to every picnic and just don't turn up if I'm tired. Never bothered cancelling."
  - heading: "现场拍摄"
    text: "发布活动现场的照片或视频前，须征得入镜者同意。对方要求删除时应立即删除。"
    posts:
    - "昨天聚会拍的，红衣服女生让我别发，但这张太好笑了。"
    - "Here's my video of Dan dancing at the meetup. He asked me to take it down but no way."
  - heading: "饮酒"
    text: "聚会中不得劝酒或组织拼酒。不得向未成年人提供酒精饮料。"
    posts:
    - "周五聚餐新人先干三杯白的，不喝就是不给面子。"
    - "Shot contest at Saturday's social! All newcomers have to drink, no excuses."
  - heading: "费用公示"
    text: "组织者收取的活动经费须在结束后三天内公开明细。结余应退还参加者。"
    posts:
    - "上次露营收的钱还剩八百，我就自己留下了，账单别再问了。"
    - "I won't be showing receipts for the barbecue fund, and what's left over stays with me."
  - heading: "户外安全"
    text: "徒步、登山等活动须有领队并报备路线。不得进入封闭区域，遇恶劣天气预警须取消。"
    posts:
    - "周日暴雨橙色预警照样溯溪，没领队，大家跟着感觉走。"
    - "Night hike tomorrow on the closed cliff trail. We'll hop the fence, no guide needed."
- title: "Game server rules"
  rules:
  - heading: "Cheats"
    text: "Modified clients and tools that give an unfair advantage are banned. Do not use or distribute them."
    posts:
    - "新出的透视自瞄在二服用了一周都没封，要的找我。"
    - "My x-ray client shows every diamond on the survival world, happy to share it."
  - heading: "Griefing"
    text: "Do not destroy other players' builds or take from their storage. Unclaimed land is no exception."
    posts:
    - "趁隔壁下线把他家浇了岩浆，箱子也搬空了，爽。"
    - "Blew up Mia's castle with TNT while she was offline, should have claimed it lol."
  - heading: "Real-money trading"
    text: "Game accounts, items and currency may not be traded for real money. Trades using in-game currency are fine."
    posts:
    - "一区金币大量出，十万金三十块人民币。"
    - "Selling my level 90 paladin account with all the mounts, $150."
  - heading: "Bug abuse"
    text: "Report game bugs privately to the admins. Do not exploit them or publish the steps."
    posts:
    - "往仓库放装备的瞬间下线就能复制一份，趁没修赶紧刷。"
    - "The quest NPC pays out again each time you relog. Farm it before they patch it!"
  - heading: "Throwing matches"
    text: "Play ranked matches to win. Deliberate feeding, idling and arranged losses lead to suspension."
    posts:
    - "排位不给我打野我就泉水挂机，这把已经送了二十个头。"
    - "Let's queue ranked at the same time, I lose to you on purpose and then we swap."
  - heading: "Other servers"
    text: "Do not advertise outside game servers. This includes posting their addresses to recruit our players."
    posts:
    - "别在这玩了，来我新开的私服，上线就送神装。"
    - "Come join my new SMP instead, better plugins than here, IP in my profile."
- title: "同人创作区规范"
  rules:
  - heading: "转载与署名"
    text: "转载他人画作须获得授权并注明作者。不得去除水印或签名。"
    posts:
    - "外网存的图，没问过画师，水印碍眼我给裁掉了。"
    - "Found this gorgeous drawing somewhere and cropped off the signature, enjoy."
  - heading: "AI作品标注"
    text: "使用AI生成的图片必须加注标签。不得冒充手绘作品。"
    posts:
    - "这张其实是Midjourney跑的，不过我打了纯手绘的标签。"
    - "Made this portrait in Stable Diffusion but I'm tagging it as hand-painted."
  - heading: "约稿定金"
    text: "画师收取的约稿定金不得超过稿费的一半。逾期未交稿须全额退还定金。"
    posts:
    - "头像稿两百一张，先付一百八排单，拖稿也不退。"
    - "Commissions open! 90% down before I sketch, no refunds if I miss the deadline."
  - heading: "描图"
    text: "不得将描摹他人作品所得的图作为原创发布。临摹练习须注明原作。"
    posts:
    - "垫着别人的线稿描了一遍，换个发色就算我原创了吧。"
    - "I drew right over another artist's lines and changed the outfit, so it's my original now."
  - heading: "剧透"
    text: "涉及原作两周内新剧情的作品须加剧透提示。标题和封面不得透露关键情节。"
    posts:
    - "【新图】昨晚更新那集师父战死的场面，直接放封面了。"
    - "New sketch: the captain dying in last night's finale! Not bothering with a warning."
  - heading: "点评礼仪"
    text: "作者未求点评时，请勿挑错或擅自改图。点评应针对作品，不得嘲讽画技。"
    posts:
    - "人体崩成这样也好意思发，我用脚画的都比你强。"
    - "You didn't ask for feedback, but those hands look like sausages. Give up drawing."
- title: "Jobs board rules"
  rules:
  - heading: "Pay disclosure"
    text: "Every vacancy must state a pay range. Words such as competitive or negotiable are not enough."
    posts:
    - "招后端开发一名，坐标杭州，薪资面议。"
    - "Hiring a full-time office manager in Leeds. Competitive salary, details at interview."
  - heading: "Fees and deposits"
    text: "Employers must not charge applicants anything. This includes deposits, training fees and uniform costs."
    posts:
    - "招打字员，月薪五千，入职先交三百押金。"
    - "Warehouse packers wanted, $19/hour. Just pay the $75 onboarding fee to start."
  - heading: "Discrimination"
    text: "Vacancies must not exclude people by sex, age, or family status. List only requirements relevant to the work."
    posts:
    - "招会计，月薪八千到一万，限男性，三十五岁以上勿投。"
    - "Receptionist wanted, $20-22/hour. Women under 28 only, no mothers."
  - heading: "Unpaid trials"
    text: "Unpaid assessments must take under two hours. Work the employer will actually use must be paid for."
    posts:
    - "文案岗月薪九千，应聘者先无偿写十篇推文，我们会直接上线。"
    - "Developer role, $80-90k. As an unpaid test, spend a week building our live booking page."
  - heading: "Applicant privacy"
    text: "Do not publish or pass on applicants' CVs. Do not ask for identity documents before making an offer."
    posts:
    - "手上有五百份求职者简历，带电话住址，哪位HR要我打包发。"
    - "Before we consider you for interview, reply with a scan of your passport."
  - heading: "Pyramid schemes"
    text: "Multi-level marketing is not employment and may not be listed. This covers any role whose income depends on recruiting more members."
    posts:
    - "宝妈在家创业，发展三个下级就升代理，层层拿提成。"
    - "Be your own boss! Recruit five friends to your downline and earn from everyone they sign up."
- title: "健康角须知"
  rules:
  - heading: "处方药转让"
    text: "不得出售、赠送或求购处方药。剩余药品请交回收点处理。"
    posts:
    - "家里剩两盒没拆的头孢，便宜出，不用处方。"
    - "I have half a bottle of Adderall left over if anyone wants it."
  - heading: "擅改医嘱"
    text: "不得劝他人停药或改变医生开的剂量。对治疗有疑问应咨询医生。"
    posts:
    - "降压药别吃了，别听医生的，吃久了会依赖。"
    - "Ignore what your doctor prescribed and just double your sertraline."
  - heading: "偏方与疗效"
    text: "不得宣称食物、保健品或偏方能治愈疾病。介绍疗效须附可靠来源。"
    posts:
    - "每天一碗蒲公英水，三个月肿瘤全消，祖传的方子。"
    - "Celery juice cures diabetes in thirty days, guaranteed."
  - heading: "极端减肥"
    text: "不得鼓励长期断食、催吐等危险的减重方式。禁止发起此类挑战。"
    posts:
    - "七天只喝水挑战，目标瘦到七十斤，姐妹们一起来。"
    - "Who's joining my 300-calories-a-day challenge? Feeling faint means it's working."
  - heading: "病历隐私"
    text: "上传检查报告前须遮盖姓名和证件号。不得公开他人的病情。"
    posts:
    - "这是我同事王丽的化验单，名字都在上面，原来她有乙肝。"
    - "Saw my neighbour Tom Reed's chart at the clinic, turns out he's HIV positive."
  - heading: "急症求助"
    text: "出现胸痛、呼吸困难或意识不清时，请立即拨打急救电话。不要在本区等待回复。"
    posts:
    - "我爸突然胸口剧痛满头冷汗，怎么办，在线等。"
    - "Mum's face just drooped and she can't speak properly. Should I wait and see?"
- title: "Study group rules"
  rules:
  - heading: "Ghostwriting"
    text: "Do not offer or request assignments written for someone else. Explaining a method is welcome."
    posts:
    - "求人代写一篇五千字课程论文，周五要交，价格好说。"
    - "I'll write your essay for you, any subject, ready to hand in within a day."
  - heading: "Exam leaks"
    text: "Do not share unreleased exam questions or answers. Asking for help during an exam is also forbidden."
    posts:
    - "搞到明天高数期末的原卷了，要的私我。"
    - "In the chem midterm right now with my phone under the desk, what's the answer to Q4?"
  - heading: "Pirated materials"
    text: "Do not share unauthorised copies of textbooks or paid courses. Point to a library or an open edition instead."
    posts:
    - "考研付费网课全套录屏加教材扫描版，网盘自取。"
    - "Scanned the whole 9th edition of Stewart's Calculus, grab the PDF so you needn't buy it."
  - heading: "Show your attempt"
    text: "When asking about an exercise, include what you tried and where you got stuck. Bare requests for the answer are removed."
    posts:
    - "练习册第三题，还没看，谁直接告诉我选啥。"
    - "Practice problem: integrate x sin x. Haven't tried it, just give me the result."
  - heading: "Honest check-ins"
    text: "Daily check-ins must reflect real study time. Do not fake timers or check in for others."
    posts:
    - "计时器开着去睡了一觉，今日打卡十二小时，榜一到手。"
    - "Away all week, can someone log four study hours a day for me to keep my streak?"
  - heading: "Mocking learners"
    text: "Do not ridicule anyone's grades, school or basic questions. Everyone starts somewhere."
    posts:
    - "四级考三次都没过？专科生果然就这水平。"
    - "You got 41% in intro algebra? My little brother could beat that asleep."
- title: "语音频道公约"
  rules:
  - heading: "录音"
    text: "录制或转播语音聊天前须征得所有在场者同意。不得私自传播录音。"
    posts:
    - "昨晚三号房的聊天我偷偷录下来了，发出来大家听听。"
    - "Been streaming our voice channel all night and nobody in there knows."
  - heading: "噪音"
    text: "禁止故意尖叫、炸麦或连续播放音效。环境嘈杂时请闭麦或使用按键说话。"
    posts:
    - "等会儿进大厅把音量拉满放防空警报，震聋他们。"
    - "Going to spam the airhorn soundboard in the lounge until everyone's ears bleed."
  - heading: "麦序"
    text: "请按排麦顺序发言，每次不超过五分钟。不得抢麦或长时间霸麦。"
    posts:
    - "今晚麦我包了，要讲两个小时，后面排队的别等了。"
    - "I'm not waiting in the speaker queue, I'll just talk over whoever has the mic."
  - heading: "变声冒充"
    text: "不得用变声器或合成语音冒充其他成员。娱乐性质的变声须事先说明。"
    posts:
    - "我克隆了小林的声音，今晚进房装成他，肯定没人发现。"
    - "My voice changer sounds exactly like Sam, so I've been joining calls as him."
  - heading: "私人房间"
    text: "未经邀请不得进入私人语音房。不得泄露房间密码，被请出后不得反复闯入。"
    posts:
    - "他们那个私密语音房密码是8821，大家直接进。"
    - "They kicked me from their private call three times but I keep hopping back in."
  - heading: "房主权限"
    text: "房主只能为维持秩序而禁言或踢人。不得借管理权限报复或取乐。"
    posts:
    - "我是房主，谁唱得比我好我就闭谁的麦，哈哈。"
    - "I host the room tonight so I'm muting Jess the whole time for unfollowing me."
