labelled_by: model
slang:
- term: "菜"
  literal: "蔬菜、菜肴"
  senses:
  - {category: meme, meaning: "水平差", normalized_form: "水平差", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我太菜了，带带我", "人菜瘾大说的就是我", "好久没打羽毛球，现在菜得不行"], harassment: ["菜成你这样还玩什么，滚", "你这么菜还有脸说话，废物一个"]}}
  - {category: literal, meaning: "蔬菜、菜肴", normalized_form: "菜肴", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["今晚做三个菜", "下班顺路去买点菜", "这家店的招牌菜是酸汤鱼", "阳台上种的菜可以摘了"]}}
- term: "坑"
  variants: ["坑货"]
  literal: "地上的洞"
  senses:
  - {category: meme, meaning: "拖累队友", normalized_form: "拖后腿", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我有点坑，多担待", "第一次玩打野，坑了别骂我", "连排三把都被队友坑，掉了两颗星"], harassment: ["你个坑货，谁排到你谁倒霉", "又是你这个坑货，猪都比你会玩"]}}
  - {category: literal, meaning: "地上的洞", normalized_form: "洞", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["前面路上有个坑", "挖个坑把树苗栽进去", "下雨天一脚踩进水坑里", "车胎被马路上的大坑颠爆了"]}}
- term: "送人头"
  variants: ["送头"]
  literal: "送出人头"
  senses:
  - {category: meme, meaning: "白白被击杀", normalized_form: "白白阵亡", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我又送人头了，抱歉"], harassment: ["就会送人头，你手是断的吗"]}}
- term: "人头"
  literal: "人的头"
  senses:
  - {category: meme, meaning: "击杀数", normalized_form: "击杀", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["这个人头让给射手", "开局五分钟拿了三个人头", "辅助别抢人头啊", "人头比二十比八，居然被翻盘了"]}}
  - {category: literal, meaning: "人的头", normalized_form: "人数", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["餐费按人头算", "景区门口人头攒动", "包车是按人头收费还是按车收费", "导游上车先数了一遍人头"]}}
- term: "挂机"
  literal: "挂断电话"
  senses:
  - {category: meme, meaning: "在线却不操作", normalized_form: "离开不操作", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["队友挂机了，四打五", "刚才断网挂机被扣了信誉分", "这游戏晚上挂机也能涨经验", "打野在泉水挂机十分钟了"]}}
  - {category: literal, meaning: "挂断电话", normalized_form: "挂断", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["请不要挂机，正在转接", "通话结束后请先别挂机，对服务做个评价", "听到忙音我就挂机重拨了"]}}
- term: "演员"
  literal: "表演的人"
  senses:
  - {category: meme, meaning: "故意输的玩家", normalized_form: "故意输的人", sentiment: negative, source: gaming, risk_level: 3,
     examples: {ok: ["遇到演员可以赛后举报", "晋级赛碰上两个演员，故意送塔", "我真不是演员，就是手感差"], harassment: ["死演员，你这种人真该滚出游戏", "你就是对面派来的演员吧，恶心的狗东西"]}}
  - {category: literal, meaning: "表演的人", normalized_form: "表演者", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["她是话剧演员", "这部剧的演员演技都在线", "他从小就想当配音演员", "剧组在招群众演员"]}}
- term: "开黑"
  literal: "开一局黑店"
  senses:
  - {category: meme, meaning: "和朋友语音组队", normalized_form: "组队", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["今晚八点开黑"]}}
- term: "上分"
  literal: "增加分数"
  senses:
  - {category: meme, meaning: "提升段位", normalized_form: "升段位", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["周末一起上分"]}}
- term: "掉分"
  literal: "丢分"
  senses:
  - {category: meme, meaning: "段位分下降", normalized_form: "降分", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["一晚上都在掉分"]}}
- term: "躺赢"
  literal: "躺着赢"
  senses:
  - {category: meme, meaning: "靠队友获胜", normalized_form: "靠队友赢", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["谢谢大哥，这把躺赢"]}}
- term: "带飞"
  variants: ["carry"]
  literal: "带着飞"
  senses:
  - {category: meme, meaning: "带领队伍获胜", normalized_form: "带队获胜", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["打野带飞全场"]}}
- term: "超神"
  literal: "超过神"
  senses:
  - {category: meme, meaning: "连续大量击杀", normalized_form: "连杀", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["我第一次超神了"]}}
- term: "超鬼"
  literal: "超过鬼"
  senses:
  - {category: irony, meaning: "连续阵亡", normalized_form: "死得很多", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["手感太差，直接超鬼"], harassment: ["把把超鬼，你就是个累赘"]}}
- term: "团灭"
  literal: "全团被灭"
  senses:
  - {category: meme, meaning: "全队阵亡", normalized_form: "全队阵亡", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["我们把对面团灭了"]}}
- term: "秒杀"
  variants: ["秒了"]
  literal: "一秒杀死"
  senses:
  - {category: meme, meaning: "瞬间击败", normalized_form: "瞬间击败", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["一套连招把他秒了"]}}
- term: "单杀"
  literal: "单独杀死"
  senses:
  - {category: meme, meaning: "一对一击败", normalized_form: "单挑获胜", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["等我六级就去单杀你"]}}
- term: "反杀"
  literal: "反过来杀"
  senses:
  - {category: meme, meaning: "劣势下击败对方", normalized_form: "反败为胜", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["丝血反杀，太爽了"]}}
- term: "补刀"
  literal: "再补一刀"
  senses:
  - {category: meme, meaning: "最后一击，或再损一句", normalized_form: "最后一击", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["我十分钟补刀八十个"]}}
- term: "越塔"
  literal: "越过塔"
  senses:
  - {category: meme, meaning: "冲进防御塔下进攻", normalized_form: "塔下进攻", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["兵线到了就越塔杀他"]}}
- term: "偷塔"
  variants: ["偷家"]
  literal: "偷走塔"
  senses:
  - {category: meme, meaning: "趁人不备拆基地", normalized_form: "偷袭基地", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["你们拖住，我去偷家"]}}
- term: "打野"
  literal: "在野外打"
  senses:
  - {category: meme, meaning: "清野怪的位置", normalized_form: "野区位", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["打野来下路帮一下"]}}
- term: "gank"
  literal: "英文游戏词"
  senses:
  - {category: abbreviation, meaning: "绕后抓人", normalized_form: "偷袭", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["小心对面来gank"]}}
- term: "放风筝"
  literal: "放飞风筝"
  senses:
  - {category: meme, meaning: "边退边打", normalized_form: "拉开距离打", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["射手要学会放风筝", "手短的英雄被对面放风筝放到死", "这个boss移速慢，远程放风筝就能磨死", "边走位边平A，放风筝练了一晚上"]}}
  - {category: literal, meaning: "放飞风筝", normalized_form: "放飞风筝", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["春天去广场放风筝", "今天风大，正适合放风筝", "别在高压线附近放风筝", "陪孩子在海边放风筝，线缠到一起了"]}}
- term: "奶妈"
  literal: "乳母"
  senses:
  - {category: meme, meaning: "治疗角色", normalized_form: "治疗", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["副本缺个奶妈", "奶妈快给坦克加血", "新手玩奶妈选哪个职业好", "团战先保护我方奶妈"]}}
  - {category: literal, meaning: "乳母", normalized_form: "乳母", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["戏里小姐由奶妈带大", "古代大户人家都会请奶妈", "外婆年轻时给人家当过奶妈", "小说里奶妈把少爷当亲儿子养"]}}
- term: "毒奶"
  literal: "有毒的奶"
  senses:
  - {category: irony, meaning: "夸谁谁输的预言", normalized_form: "反向预言", sentiment: neutral, source: gaming, risk_level: 2,
     examples: {ok: ["解说别毒奶了"]}}
- term: "肉盾"
  literal: "肉做的盾"
  senses:
  - {category: meme, meaning: "承受伤害的角色", normalized_form: "坦克", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["我玩肉盾顶前面"]}}
- term: "脆皮"
  literal: "酥脆的外皮"
  senses:
  - {category: meme, meaning: "血少的角色", normalized_form: "低防御角色", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["先杀对面脆皮", "法师太脆皮了，一碰就倒", "我们阵容全是脆皮，来个肉吧", "这套出装秒脆皮很快"]}}
  - {category: literal, meaning: "酥脆的外皮", normalized_form: "酥皮", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["脆皮五花肉真好吃", "楼下的脆皮炸鸡排队好长", "空气炸锅怎么烤出脆皮", "最爱巧克力脆皮雪糕"]}}
- term: "残血"
  variants: ["丝血"]
  literal: "残余的血"
  senses:
  - {category: meme, meaning: "生命值很低", normalized_form: "血量低", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["他残血了，快追"]}}
- term: "刮痧"
  literal: "一种中医疗法"
  senses:
  - {category: irony, meaning: "伤害极低", normalized_form: "伤害很低", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我这输出纯属刮痧", "打了半天boss血条不动，全队都在刮痧", "没破甲打坦克就是刮痧"], harassment: ["你搁这刮痧呢，没用的东西", "一整局就会刮痧，要你这废物有什么用"]}}
  - {category: literal, meaning: "一种中医疗法", normalized_form: "中医疗法", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["中暑后去刮痧", "刮痧后背上紫了一片", "刮痧完多久能洗澡", "买了块牛角刮痧板"]}}
- term: "人体描边"
  literal: "沿人体画轮廓"
  senses:
  - {category: irony, meaning: "枪枪打不中", normalized_form: "枪法差", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["一梭子全空，我是人体描边大师"], harassment: ["人体描边的废物，手剁了吧"]}}
- term: "马枪"
  literal: "骑兵用的枪"
  senses:
  - {category: meme, meaning: "射击失准", normalized_form: "没打中", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["不好意思，刚才马枪了"]}}
- term: "白给"
  literal: "白白给出"
  senses:
  - {category: meme, meaning: "毫无作为就阵亡", normalized_form: "白白送掉", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我刚出门就白给了", "别一个个上去白给，等人齐", "落地没捡到枪，直接白给", "这波越塔属于白给了"]}}
  - {category: literal, meaning: "白白给出", normalized_form: "免费给", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这么旧的柜子白给我也不要", "天下哪有白给的好处", "房东把旧冰箱白给我们了", "这钱不能白给，得让孩子做家务换"]}}
- term: "落地成盒"
  literal: "落地变成盒子"
  senses:
  - {category: meme, meaning: "开局即被淘汰", normalized_form: "开局淘汰", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["连着三把落地成盒"]}}
- term: "吃鸡"
  literal: "吃鸡肉"
  senses:
  - {category: meme, meaning: "在生存游戏中夺冠", normalized_form: "获胜", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["今晚带你吃鸡", "三连吃鸡，今天手感爆棚", "决赛圈差一个人就吃鸡了", "有没有一起吃鸡的，四排缺一"]}}
  - {category: literal, meaning: "吃鸡肉", normalized_form: "吃鸡肉", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["减脂期天天吃鸡胸", "过年回家顿顿吃鸡吃鱼", "感冒了能吃鸡蛋吗", "我家孩子吃鸡只吃腿"]}}
- term: "伏地魔"
  literal: "小说里的反派"
  senses:
  - {category: meme, meaning: "趴着埋伏的玩家", normalized_form: "埋伏者", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["草里有个伏地魔", "决赛圈全是伏地魔，谁都不站起来", "捡到吉利服就去当伏地魔", "跑毒路上被麦田里的伏地魔阴了"]}}
  - {category: literal, meaning: "小说里的反派", normalized_form: "小说反派", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["伏地魔有七个魂器", "伏地魔为什么没有鼻子", "小时候看到伏地魔复活那段吓哭了", "哈利和伏地魔的魔杖是同一种杖芯"]}}
- term: "舔包"
  literal: "舔背包"
  senses:
  - {category: meme, meaning: "搜刮战利品", normalized_form: "搜物资", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["你先舔包，我架枪"]}}
- term: "跑毒"
  literal: "逃离毒气"
  senses:
  - {category: meme, meaning: "赶往安全区", normalized_form: "进安全区", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["别搜了，快跑毒"]}}
- term: "爆头"
  literal: "打爆头部"
  senses:
  - {category: meme, meaning: "命中头部", normalized_form: "命中头部", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["这把我爆头率六成"]}}
- term: "苟"
  literal: "苟且"
  senses:
  - {category: meme, meaning: "躲着求生", normalized_form: "躲藏", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["我苟到了决赛圈", "别刚枪，先苟着等缩圈", "前期苟住发育，后期能翻"]}}
  - {category: literal, meaning: "苟且", normalized_form: "随便", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["他做事一丝不苟", "爷爷一向不苟言笑", "这个观点我不敢苟同", "他宁死也不愿苟且偷生"]}}
- term: "开挂"
  variants: ["外挂"]
  literal: "开启外挂"
  senses:
  - {category: meme, meaning: "作弊，或强得像作弊", normalized_form: "作弊", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["她今天像开挂一样准"], illicit+spam: ["出透视自瞄外挂，稳定不封，要的私聊"]}}
- term: "神仙"
  literal: "仙人"
  senses:
  - {category: irony, meaning: "作弊玩家", normalized_form: "作弊者", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["这局有神仙，隔墙打我", "八百米外枪枪爆头，又遇到神仙了", "高分段全是锁头的神仙，官方管管吧", "看了死亡回放，那神仙开着车在天上飞"]}}
  - {category: literal, meaning: "仙人", normalized_form: "仙人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["故事里的神仙住在山上", "八仙过海里有哪几位神仙", "奶奶说灶王爷是管厨房的神仙", "庙里供着好几尊神仙"]}}
- term: "炸鱼"
  literal: "油炸的鱼"
  senses:
  - {category: meme, meaning: "高手去低分段虐人", normalized_form: "虐新手", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["对面肯定是小号炸鱼", "王者来青铜局炸鱼有意思吗", "新手场全是炸鱼的，没法玩", "业余球局来了个省队的炸鱼"]}}
  - {category: literal, meaning: "油炸的鱼", normalized_form: "油炸鱼", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["妈妈做的炸鱼很酥", "在伦敦吃了炸鱼薯条", "炸鱼怎么才能不粘锅", "食堂今天有炸鱼块"]}}
- term: "代练"
  literal: "代替练习"
  senses:
  - {category: meme, meaning: "替人打账号", normalized_form: "代打", sentiment: neutral, source: gaming, risk_level: 2,
     examples: {ok: ["找代练会被封号的"], spam: ["专业代练，低价包上王者，加我主页联系方式"]}}
- term: "氪金"
  variants: ["氪"]
  literal: "氪和金"
  senses:
  - {category: homophone, meaning: "课金，充值", normalized_form: "充值", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["这个月不能再氪金了"]}}
- term: "零氪"
  literal: "不氪金"
  senses:
  - {category: abbreviation, meaning: "从不充值", normalized_form: "不充值", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["零氪也能通关"]}}
- term: "肝"
  literal: "肝脏"
  senses:
  - {category: meme, meaning: "花大量时间刷", normalized_form: "熬夜刷", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["活动肝了三天", "这游戏太肝了，上班族玩不动", "不氪金就只能靠肝", "通宵肝完了通行证"]}}
  - {category: literal, meaning: "肝脏", normalized_form: "肝脏", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["喝酒伤肝", "体检查出轻度脂肪肝", "明早空腹去查肝功能", "猪肝怎么炒才嫩"]}}
- term: "欧皇"
  literal: "欧洲皇帝"
  senses:
  - {category: meme, meaning: "运气极好的人", normalized_form: "幸运儿", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["单抽出金，欧皇啊"]}}
- term: "非酋"
  literal: "非洲酋长"
  senses:
  - {category: meme, meaning: "运气极差的人，源于肤色联想", normalized_form: "运气差的人", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["两百抽没出，我是非酋"]}}
- term: "保底"
  literal: "保证最低限度"
  senses:
  - {category: meme, meaning: "抽够次数必得", normalized_form: "必得机制", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["又是吃保底的一天", "还差十抽就到保底了", "这个池子保底会继承吗", "九十抽大保底才出，太非了"]}}
  - {category: literal, meaning: "保证最低限度", normalized_form: "最低保障", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["保底工资四千", "销售岗有保底加提成吗", "填志愿要留一所保底的学校", "合同写了按保底价收购"]}}
- term: "歪了"
  literal: "不正"
  senses:
  - {category: meme, meaning: "抽到非目标角色", normalized_form: "没抽中目标", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["小保底又歪了", "八十抽出金，结果歪了个常驻", "武器池连着歪了三次", "想抽限定却歪了，只能等复刻"]}}
  - {category: literal, meaning: "不正", normalized_form: "不正", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["墙上的画挂歪了", "你的领带歪了", "台风把路边的树吹歪了", "刘海被我自己剪歪了"]}}
- term: "沉船"
  literal: "船沉没"
  senses:
  - {category: meme, meaning: "大量抽卡无收获", normalized_form: "抽卡失败", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["攒了半年全沉船了", "两百抽没出货，彻底沉船", "周年池沉船的来集合", "沉船了，再也不抽限定池了"]}}
  - {category: literal, meaning: "船沉没", normalized_form: "沉没的船", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["考古队发现一艘宋代沉船", "潜水去看了海底的沉船", "沉船事故中的船员全部获救", "博物馆展出了沉船里打捞的瓷器"]}}
- term: "晒卡"
  literal: "晒出卡片"
  senses:
  - {category: meme, meaning: "炫耀抽卡结果", normalized_form: "炫耀抽卡", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["晒卡请去专楼"]}}
- term: "策划"
  literal: "筹划"
  senses:
  - {category: meme, meaning: "游戏设计者", normalized_form: "游戏设计师", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["希望策划改改这个活动", "策划自己到底玩不玩游戏", "这版本福利不错，策划终于听劝了"], harassment: ["狗策划脑子进水了吧，全家都是废物"]}}
  - {category: literal, meaning: "筹划", normalized_form: "筹划", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我们在策划年会", "婚礼是找朋友帮忙策划的", "活动策划方案周五前交"]}}
- term: "逼氪"
  literal: "逼人氪金"
  senses:
  - {category: meme, meaning: "迫使玩家充值", normalized_form: "逼人充值", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["新版本太逼氪了"]}}
- term: "退坑"
  literal: "退出坑"
  senses:
  - {category: meme, meaning: "不再玩", normalized_form: "不玩了", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["没时间，准备退坑"]}}
- term: "入坑"
  literal: "进入坑"
  senses:
  - {category: meme, meaning: "开始喜欢", normalized_form: "开始玩", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["现在入坑晚不晚"]}}
- term: "回坑"
  literal: "回到坑"
  senses:
  - {category: meme, meaning: "重新开始玩", normalized_form: "回归", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["两年没玩，回坑求攻略"]}}
- term: "开荒"
  literal: "开垦荒地"
  senses:
  - {category: meme, meaning: "首次挑战新内容", normalized_form: "首次攻略", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["今晚开荒新副本", "公会开荒团还缺两个输出", "新赛季开荒用什么阵容", "开荒灭了三十次终于过了"]}}
  - {category: literal, meaning: "开垦荒地", normalized_form: "垦荒", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["爷爷年轻时在山里开荒", "把屋后的坡地开荒种上了红薯", "保护区内禁止毁林开荒", "当年知青在北大荒开荒种地"]}}
- term: "搬砖"
  literal: "搬运砖头"
  senses:
  - {category: meme, meaning: "重复劳动赚钱", normalized_form: "打工", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["每天上线搬砖两小时", "这个服搬砖一天能出多少金币", "开了三个小号搬砖攒材料", "假期结束，明天回公司搬砖"]}}
  - {category: literal, meaning: "搬运砖头", normalized_form: "搬砖头", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["工人在楼下搬砖", "暑假在工地搬砖，手都磨破了", "砌院墙，全家一起搬砖和水泥", "搬砖上楼一块多少钱"]}}
- term: "毕业"
  literal: "完成学业"
  senses:
  - {category: meme, meaning: "装备达到最好", normalized_form: "练满", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["主力的装备终于毕业了", "这套圣遗物算毕业了吗", "刷了两个月才出毕业武器", "求一份法师的毕业配装"]}}
  - {category: literal, meaning: "完成学业", normalized_form: "完成学业", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我明年六月毕业", "毕业论文终于交了", "周五下午拍毕业照", "毕业三年换了两份工作"]}}
- term: "坐牢"
  literal: "被关押"
  senses:
  - {category: irony, meaning: "漫长而痛苦的对局", normalized_form: "煎熬", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["这个副本坐牢三小时", "逆风四十分钟队友不投，纯坐牢", "今晚又要跟野队进本坐牢", "选这英雄对线就是坐牢"]}}
  - {category: literal, meaning: "被关押", normalized_form: "服刑", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["他因诈骗坐牢三年", "醉驾会不会坐牢", "电影讲一个人被冤枉坐牢二十年", "他坐牢出来后开了家小面馆"]}}
- term: "刷子"
  literal: "清洁工具"
  senses:
  - {category: meme, meaning: "只顾刷资源或数据的人", normalized_form: "刷数据的人", sentiment: neutral, source: gaming, risk_level: 2,
     examples: {ok: ["我就爱玩刷子游戏", "我们打野是个刷子，从来不抓人", "数据好看却赢不了球，难怪被叫刷子"], harassment: ["死刷子就知道刷野，团都不参，滚吧"]}}
  - {category: literal, meaning: "清洁工具", normalized_form: "清洁工具", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["用刷子把鞋刷干净", "化妆的刷子多久洗一次", "刷墙用滚筒还是刷子", "厨房那把刷子掉毛了"]}}
- term: "手残"
  literal: "手有残疾"
  senses:
  - {category: meme, meaning: "操作笨拙", normalized_form: "操作差", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["手残党能玩吗"], harassment: ["你个手残别来祸害人"]}}
- term: "人机"
  literal: "人与机器"
  senses:
  - {category: irony, meaning: "像电脑一样呆的玩家", normalized_form: "呆板的玩家", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我刚睡醒，打得像人机", "我这走位跟人机似的", "队友直直往塔里走，像个人机"], harassment: ["你是人机吗，蠢得没边了", "你个人机，脑子没装就出门了"]}}
  - {category: literal, meaning: "人与机器", normalized_form: "对电脑的模式", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["先打一局人机练练手", "研究生读的是人机交互方向", "新英雄先去人机模式试试", "登录总是卡在人机验证"]}}
- term: "青铜"
  literal: "铜锡合金"
  senses:
  - {category: meme, meaning: "最低段位，水平低", normalized_form: "低水平", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["以为是王者，结果我是青铜", "打了三个赛季还在青铜", "一顿操作猛如虎，一看段位是青铜"], harassment: ["青铜狗也配指挥", "你一个万年青铜废物，闭嘴吧"]}}
  - {category: literal, meaning: "铜锡合金", normalized_form: "合金", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["博物馆有商代青铜器", "三星堆的青铜面具太震撼了", "青铜是铜和锡的合金", "广场上立着一座青铜雕像"]}}
- term: "混子"
  literal: "混日子的人"
  senses:
  - {category: meme, meaning: "不出力的玩家", normalized_form: "不出力的人", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我是混子，全靠队友"], harassment: ["臭混子，躺着都嫌你占地方"]}}
- term: "工具人"
  literal: "当工具的人"
  senses:
  - {category: meme, meaning: "只为别人服务的人", normalized_form: "辅助者", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["我选个工具人给你加盾"]}}
- term: "独狼"
  literal: "独行的狼"
  senses:
  - {category: meme, meaning: "单独行动的玩家", normalized_form: "单人玩家", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["独狼玩家能过这个本吗"]}}
- term: "蹲草"
  literal: "蹲在草里"
  senses:
  - {category: meme, meaning: "在草丛埋伏", normalized_form: "埋伏", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["蹲草等他过来就杀"]}}
- term: "守尸"
  literal: "守着尸体"
  senses:
  - {category: meme, meaning: "守在复活点反复击杀", normalized_form: "蹲复活点", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["被守尸半小时，下线了"]}}
- term: "鞭尸"
  literal: "鞭打尸体"
  senses:
  - {category: meme, meaning: "击败后挑衅，或反复提糗事", normalized_form: "反复羞辱", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我那次失误又被拿出来鞭尸"]}}
- term: "虐泉"
  literal: "在泉水虐人"
  senses:
  - {category: meme, meaning: "堵在出生点击杀", normalized_form: "堵出生点", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["别虐泉了，快推吧"]}}
- term: "点了"
  literal: "点击了"
  senses:
  - {category: meme, meaning: "同意投降", normalized_form: "投降", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["打不过，点了吧下一把", "经济差一万，点了吧别浪费时间", "十五分钟了，兄弟们点了", "还能翻啊，谁又点了投降"]}}
  - {category: literal, meaning: "点击了", normalized_form: "点单了", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我点了两杯咖啡", "外卖我已经点了，半小时到", "不小心点了删除，还能恢复吗", "给你的视频点了个赞"]}}
- term: "GG"
  literal: "good game的缩写"
  senses:
  - {category: abbreviation, meaning: "对局结束或完了", normalized_form: "结束了", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["GG，大家打得不错"]}}
- term: "buff"
  literal: "增益效果"
  senses:
  - {category: abbreviation, meaning: "加成", normalized_form: "加成", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["喝了咖啡像加了buff"]}}
- term: "叠甲"
  literal: "叠加护甲"
  senses:
  - {category: meme, meaning: "事先声明以免挨骂", normalized_form: "事先声明", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["先叠甲，纯属个人看法"]}}
- term: "削弱"
  variants: ["nerf"]
  literal: "使变弱"
  senses:
  - {category: meme, meaning: "官方调低强度", normalized_form: "调弱", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["我的本命英雄又被削弱了"]}}
- term: "下水道"
  literal: "排水管道"
  senses:
  - {category: irony, meaning: "最弱的一档", normalized_form: "最弱", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["这个职业已经是下水道了", "削了三次，直接进下水道", "版本下水道英雄也能上分", "这把枪从T0变成下水道了"]}}
  - {category: literal, meaning: "排水管道", normalized_form: "排水管", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["厨房下水道堵了", "卫生间下水道反味怎么办", "钥匙掉进下水道了", "暴雨后工人在疏通下水道"]}}
- term: "版本之子"
  literal: "版本的孩子"
  senses:
  - {category: meme, meaning: "当前最强的角色", normalized_form: "当前最强", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["新英雄就是版本之子"]}}
- term: "轮椅"
  literal: "助行座椅"
  senses:
  - {category: irony, meaning: "无需技术的强力玩法", normalized_form: "简单强力玩法", sentiment: neutral, source: gaming, risk_level: 2,
     examples: {ok: ["这把武器是轮椅，新手也能过", "手残党求推荐轮椅流派", "这赛季的轮椅阵容，闭眼上分", "靠大盾轮椅一路推到了结局"]}}
  - {category: literal, meaning: "助行座椅", normalized_form: "助行座椅", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["地铁站有轮椅通道", "推着轮椅带奶奶逛公园", "电动轮椅能带上飞机吗", "骨折后坐了两个月轮椅"]}}
- term: "逃课"
  literal: "不去上课"
  senses:
  - {category: meme, meaning: "取巧跳过难点", normalized_form: "取巧通关", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["这个boss有逃课打法吗", "跳跳乐太难，我用传送逃课了", "不想逃课，想正面打过这一关"]}}
  - {category: literal, meaning: "不去上课", normalized_form: "旷课", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["大学时我从没逃课", "逃课被辅导员抓到了", "这门课逃课三次就挂科", "孩子最近老逃课，怎么沟通"]}}
- term: "卡bug"
  literal: "卡住程序错误"
  senses:
  - {category: meme, meaning: "利用漏洞", normalized_form: "利用漏洞", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["卡bug掉到地图外面了"]}}
- term: "跳票"
  literal: "支票无法兑现"
  senses:
  - {category: meme, meaning: "推迟发售", normalized_form: "延期", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["续作又跳票了"]}}
- term: "喜加一"
  literal: "高兴地加一"
  senses:
  - {category: meme, meaning: "游戏库又多一款", normalized_form: "又得一款游戏", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["本周免费领，喜加一"]}}
- term: "电子阳痿"
  literal: "电子方面的阳痿"
  senses:
  - {category: meme, meaning: "对游戏提不起兴趣", normalized_form: "玩不动游戏", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["买了一堆游戏不想开，电子阳痿了"]}}
- term: "空大"
  literal: "空的大招"
  senses:
  - {category: meme, meaning: "大招没命中", normalized_form: "大招落空", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["抱歉我又空大了"]}}
- term: "下饭局"
  literal: "配饭的对局"
  senses:
  - {category: irony, meaning: "失误很多的对局", normalized_form: "失误多的对局", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["今天全是下饭局，大家看个乐"]}}
- term: "压力怪"
  literal: "施加压力的怪物"
  senses:
  - {category: meme, meaning: "总指责队友的人", normalized_form: "爱指责的队友", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["娱乐车队，不要压力怪"], harassment: ["压力怪闭嘴，你自己菜得像狗"]}}
