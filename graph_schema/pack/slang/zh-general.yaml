labelled_by: model
slang:
- term: "蚌埠住了"
  literal: "在蚌埠住下了"
  senses:
  - {category: homophone, meaning: "绷不住了，忍不住笑或哭", normalized_form: "忍不住了", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["这个配音让我蚌埠住了", "老师一开口全班都蚌埠住了", "本来不想哭，听到外婆的语音蚌埠住了", "蚌埠住了哈哈哈，这狗怎么还会翻白眼"]}}
  - {category: literal, meaning: "在蚌埠住下了", normalized_form: "住在蚌埠", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["出差在蚌埠住了两晚", "我在蚌埠住了十年，最爱这儿的烧饼", "没赶上高铁，只好在蚌埠住了一宿", "爸妈退休后回蚌埠住了，房子靠着淮河"]}}
- term: "yyds"
  variants: ["永远的神"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "好到极点", normalized_form: "永远的神", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["这家牛肉面yyds"]}}
- term: "999"
  literal: "数字"
  senses:
  - {category: abbreviation, meaning: "6翻了，非常厉害", normalized_form: "太厉害了", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["主播这手速999，根本看不清", "999，盲拧魔方只用了二十秒", "兄弟一把过科三，属实999"]}}
  - {category: literal, meaning: "数字", normalized_form: "数字999", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这台手机卖999元", "感冒了冲一包999感冒灵", "这个镯子是999足银的吗", "一觉醒来群里999条未读"]}}
- term: "666"
  literal: "数字"
  senses:
  - {category: abbreviation, meaning: "溜，厉害", normalized_form: "厉害", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["一次就过了，666", "老铁666，这球都能进", "自己装的电脑？666啊", "大佬带飞，我只负责喊666"]}}
  - {category: literal, meaning: "数字", normalized_form: "数字666", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我们在666号包间", "奶奶给我包了666元红包", "坐666路公交到终点站下", "这套卷子总分750，她考了666"]}}
- term: "6"
  literal: "数字"
  senses:
  - {category: irony, meaning: "无语或敷衍的称赞", normalized_form: "真行", sentiment: neutral, source: general, risk_level: 2,
     examples: {ok: ["6，外卖送到隔壁小区了", "放假通知最后一天才发，真6", "约我八点到，自己还没起床，6", "修完一个bug多出三个，我只能说6"]}}
  - {category: literal, meaning: "数字", normalized_form: "数字6", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我住6楼", "明早6点的火车，别睡过了", "孩子今年6岁，该上一年级了", "一箱6瓶，够喝一个星期"]}}
- term: "233"
  variants: ["2333"]
  literal: "数字"
  senses:
  - {category: abbreviation, meaning: "大笑，源自表情编号", normalized_form: "哈哈哈", sentiment: positive, source: forum, risk_level: 1,
     examples: {ok: ["这猫的表情2333", "233，弹幕比正片还好笑", "他居然把拖鞋穿去公司了2333", "笑死我了2333这是谁剪的"]}}
  - {category: literal, meaning: "数字", normalized_form: "数字233", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["答案在233页", "233路末班车是几点的", "这顿火锅一共233元，咱们平摊", "国道233有一段正在修路"]}}
- term: "520"
  literal: "数字"
  senses:
  - {category: homophone, meaning: "我爱你", normalized_form: "我爱你", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["老婆520，永远爱你", "想对你说一句520，听懂了吗", "宝贝520，往后每天都陪着你", "不好意思当面讲，妈妈520"]}}
  - {category: literal, meaning: "数字", normalized_form: "数字520", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["一共520公里", "模考520分能报什么学校", "这瓶水净含量520毫升", "医保报完自己付了520元"]}}
- term: "1314"
  literal: "数字"
  senses:
  - {category: homophone, meaning: "一生一世", normalized_form: "一生一世", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["祝你们1314在一起", "爱你1314，说到做到", "新婚快乐，幸福1314", "只想牵着你的手走过1314"]}}
  - {category: literal, meaning: "数字", normalized_form: "数字1314", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["房间号是1314", "取件码尾号1314，帮我拿一下", "这座桥全长1314米", "这个月房租加水电1314元"]}}
- term: "555"
  variants: ["5555"]
  literal: "数字"
  senses:
  - {category: homophone, meaning: "哭声", normalized_form: "呜呜呜", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["555我的奶茶洒了", "又没抢到演唱会的票5555", "555好想家，想吃妈妈做的饭", "你们对我也太好了吧555"]}}
  - {category: literal, meaning: "数字", normalized_form: "数字555", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["运费加起来555元", "用555定时器做了个闪灯电路", "今天才走了5555步", "单程机票555元，不含行李"]}}
- term: "886"
  variants: ["88"]
  literal: "数字"
  senses:
  - {category: homophone, meaning: "拜拜了", normalized_form: "再见", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我先睡了886", "地铁到站了，886各位", "不聊了我妈喊我吃饭，88", "今天就播到这儿，大家886"]}}
  - {category: literal, meaning: "数字", normalized_form: "数字886", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这个月电费886", "这本词典一共886页", "新房88平，两室一厅", "外公今年88岁，还能自己买菜"]}}
- term: "3Q"
  literal: "数字加字母"
  senses:
  - {category: homophone, meaning: "thank you", normalized_form: "谢谢", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["收到资料了，3Q"]}}
- term: "996"
  literal: "数字"
  senses:
  - {category: abbreviation, meaning: "早九晚九每周六天", normalized_form: "超时工作", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["996半年，身体吃不消", "面试时说双休，进来才知道是996", "宁可少拿点也不想再996了", "天天996哪有时间谈恋爱"]}}
  - {category: literal, meaning: "数字", normalized_form: "数字996", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["还差4个，现在是996个", "券后996元，比上周便宜", "山顶海拔996米，两小时能爬完", "粉丝数停在996好几天了"]}}
- term: "007"
  literal: "数字、特工代号"
  senses:
  - {category: abbreviation, meaning: "全天无休地工作", normalized_form: "全天加班", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["上线前全组007", "审计一到年底就是007", "别人好歹有周末，我们直接007", "带娃才是真正的007，全年无休"]}}
  - {category: literal, meaning: "数字、特工代号", normalized_form: "电影角色", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["新的007电影你看了吗", "历任007里你最喜欢哪一位", "我的工号正好是007", "请007号到三号窗口办理"]}}
- term: "+1"
  literal: "加一"
  senses:
  - {category: abbreviation, meaning: "表示同意", normalized_form: "同意", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["想吃火锅+1"]}}
- term: "xswl"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "非常好笑", normalized_form: "笑死我了", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["xswl这狗会翻白眼"]}}
- term: "awsl"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "啊我死了，被可爱到", normalized_form: "太可爱了", sentiment: positive, source: anime, risk_level: 1,
     examples: {ok: ["小熊猫打哈欠awsl"]}}
- term: "nsdd"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "表示赞同", normalized_form: "你说得对", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["nsdd，确实该早点睡"]}}
- term: "yysy"
  variants: ["u1s1"]
  literal: "有一说一的缩写"
  senses:
  - {category: abbreviation, meaning: "实话实说", normalized_form: "说实话", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["yysy这价格挺良心"]}}
- term: "zqsg"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "投入真感情", normalized_form: "真情实感", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["我zqsg追了三年"]}}
- term: "bdjw"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "提问的开场白", normalized_form: "不懂就问", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["bdjw，这个键是干嘛的"]}}
- term: "srds"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "表示转折", normalized_form: "虽然但是", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["srds，我还是喜欢旧版"]}}
- term: "dbq"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "道歉", normalized_form: "对不起", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["dbq我来晚了"]}}
- term: "bhys"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "致歉", normalized_form: "不好意思", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["bhys发错群了"]}}
- term: "pyq"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "微信朋友圈", normalized_form: "朋友圈", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["照片我发pyq了"]}}
- term: "xdm"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "招呼网友", normalized_form: "兄弟们", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["xdm我上岸了"]}}
- term: "jms"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "招呼网友", normalized_form: "姐妹们", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["jms这条裙子好看吗"]}}
- term: "tql"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "称赞", normalized_form: "太强了", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["满绩点，学姐tql"]}}
- term: "ssfd"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "夸张地害怕", normalized_form: "瑟瑟发抖", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["明天出成绩ssfd"]}}
- term: "plmm"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "称赞女性好看", normalized_form: "漂亮妹妹", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["今天给我们拍照的是个plmm"]}}
- term: "gkd"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "催促", normalized_form: "搞快点", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["下一期gkd"]}}
- term: "kswl"
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "被一对人甜到", normalized_form: "嗑死我了", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["他俩对视那一下kswl"]}}
- term: "nbcs"
  literal: "nobody cares的缩写"
  senses:
  - {category: abbreviation, meaning: "没人在乎", normalized_form: "没人在乎", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["发了新图，可惜nbcs"], harassment: ["nbcs，少在这刷存在感，烦人精"]}}
- term: "emo"
  literal: "情绪摇滚"
  senses:
  - {category: abbreviation, meaning: "情绪低落", normalized_form: "低落", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["一下雨就有点emo"]}}
- term: "栓Q"
  literal: "thank you的谐音"
  senses:
  - {category: homophone, meaning: "无奈地道谢", normalized_form: "真无语", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["周末还要开会，栓Q"]}}
- term: "芭比Q了"
  literal: "barbecue的谐音"
  senses:
  - {category: homophone, meaning: "完蛋了", normalized_form: "完了", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["论文没保存，芭比Q了"]}}
- term: "集美"
  literal: "厦门地名"
  senses:
  - {category: homophone, meaning: "姐妹", normalized_form: "姐妹", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["集美们帮我挑个颜色", "集美们，这支口红真的显白", "有没有集美周末一起逛街", "谢谢集美提醒，差点就买贵了"]}}
  - {category: literal, meaning: "厦门地名", normalized_form: "厦门地名", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我在集美大学读书", "从厦门岛内到集美坐地铁多久", "集美学村的老建筑很好看", "想在集美区租个一居室"]}}
- term: "神马"
  literal: "神奇的马"
  senses:
  - {category: homophone, meaning: "什么", normalized_form: "什么", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这是神马情况", "神马都是浮云，睡觉最重要", "你们晚饭都吃神马呀", "加班神马的最讨厌了"]}}
  - {category: literal, meaning: "神奇的马", normalized_form: "神骏的马", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["传说中的神马日行千里", "壁画上是一匹长着翅膀的神马", "故事里神马驮着少年飞过了雪山", "相传这口泉是神马踏出来的"]}}
- term: "杯具"
  literal: "杯子等器具"
  senses:
  - {category: homophone, meaning: "悲剧", normalized_form: "悲剧", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["杯具了，没赶上末班车", "写了一下午没保存，太杯具了", "人生就是一场杯具，又挂科了", "出门忘带伞，结果杯具了"]}}
  - {category: literal, meaning: "杯子等器具", normalized_form: "杯子", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["杯具用完请消毒", "搬家朋友送了一套陶瓷杯具", "酒店的杯具最好先用开水烫烫", "咖啡店自带杯具能减五块"]}}
- term: "鸭梨"
  literal: "一种梨"
  senses:
  - {category: homophone, meaning: "压力", normalized_form: "压力", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["快考试了鸭梨山大", "房贷加车贷，鸭梨好大", "同桌次次满分，我很有鸭梨", "别给自己太大鸭梨，慢慢来"]}}
  - {category: literal, meaning: "一种梨", normalized_form: "一种梨", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["买了三斤鸭梨", "鸭梨加冰糖炖一碗，润润嗓子", "河北的鸭梨皮薄水多", "老家院里的鸭梨熟了"]}}
- term: "童鞋"
  literal: "儿童的鞋"
  senses:
  - {category: homophone, meaning: "同学", normalized_form: "同学", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["哪位童鞋捡到我的饭卡", "各位童鞋，明天记得交作业", "有考过六级的童鞋分享下经验吗", "感谢楼上童鞋的热心解答"]}}
  - {category: literal, meaning: "儿童的鞋", normalized_form: "儿童鞋", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这双童鞋是28码", "宝宝学走路选什么童鞋好", "商场三楼的童装童鞋在打折", "孩子脚长得快，童鞋半年一换"]}}
- term: "盆友"
  literal: "朋友的谐音"
  senses:
  - {category: homophone, meaning: "朋友", normalized_form: "朋友", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["盆友们早上好"]}}
- term: "酱紫"
  literal: "深紫色"
  senses:
  - {category: homophone, meaning: "这样子", normalized_form: "这样子", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["原来是酱紫啊", "你不要酱紫嘛，我会难过的", "那就酱紫，明天老地方见", "为什么会酱紫，昨天还好好的"]}}
  - {category: literal, meaning: "深紫色", normalized_form: "深紫色", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["她穿了件酱紫色的棉袄", "茄子烧到酱紫色就能出锅", "这只瓷碗的釉色是酱紫的", "爷爷的脸被海风吹成了酱紫色"]}}
- term: "木有"
  literal: "没有的谐音"
  senses:
  - {category: homophone, meaning: "没有", normalized_form: "没有", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["还有木有票"]}}
- term: "肿么了"
  literal: "怎么了的谐音"
  senses:
  - {category: homophone, meaning: "怎么了", normalized_form: "怎么了", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["你肿么了，不开心吗"]}}
- term: "稀饭"
  literal: "粥"
  senses:
  - {category: homophone, meaning: "喜欢", normalized_form: "喜欢", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["好稀饭这首歌", "你稀饭哪个颜色，我给你买", "人家就是稀饭你嘛", "新发型超稀饭，下次还找这家"]}}
  - {category: literal, meaning: "粥", normalized_form: "粥", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["早上喝了碗稀饭", "胃不舒服，晚上煮点小米稀饭", "稀饭配咸鸭蛋，怎么吃都不腻", "水放多了，米饭煮成了稀饭"]}}
- term: "灰常"
  literal: "非常的谐音"
  senses:
  - {category: homophone, meaning: "非常", normalized_form: "非常", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["灰常感谢大家"]}}
- term: "蓝瘦香菇"
  literal: "难受想哭的谐音"
  senses:
  - {category: homophone, meaning: "难受想哭", normalized_form: "难受想哭", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["假期结束了，蓝瘦香菇"]}}
- term: "雨女无瓜"
  literal: "与你无关的谐音"
  senses:
  - {category: homophone, meaning: "与你无关", normalized_form: "与你无关", sentiment: neutral, source: general, risk_level: 2,
     examples: {ok: ["我吃几碗饭雨女无瓜哈哈"]}}
- term: "夺笋"
  literal: "抢竹笋"
  senses:
  - {category: homophone, meaning: "多损，调侃缺德", normalized_form: "真损", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["给猫剃成这样，夺笋啊"]}}
- term: "耗子尾汁"
  literal: "好自为之的谐音"
  senses:
  - {category: homophone, meaning: "玩笑地告诫", normalized_form: "好自为之", sentiment: neutral, source: general, risk_level: 2,
     examples: {ok: ["再偷吃我零食就耗子尾汁吧"]}}
- term: "针不戳"
  literal: "针不扎"
  senses:
  - {category: homophone, meaning: "真不错", normalized_form: "真不错", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["住在山里针不戳"]}}
- term: "猴赛雷"
  literal: "粤语好犀利的谐音"
  senses:
  - {category: homophone, meaning: "好厉害", normalized_form: "好厉害", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["你会五门外语，猴赛雷"]}}
- term: "歪果仁"
  literal: "外国人的谐音"
  senses:
  - {category: homophone, meaning: "外国人", normalized_form: "外国人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["歪果仁朋友第一次吃粽子"]}}
- term: "辣鸡"
  literal: "辣味的鸡"
  senses:
  - {category: homophone, meaning: "垃圾", normalized_form: "垃圾", sentiment: negative, source: general, risk_level: 3,
     examples: {ok: ["辣鸡网络又断了", "这辣鸡软件一天闪退八回", "我太辣鸡了，第一关都过不去"], harassment: ["你就是个辣鸡，干啥啥不行", "楼主这种辣鸡也好意思教别人"]}}
  - {category: literal, meaning: "辣味的鸡", normalized_form: "辣味鸡肉", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["来一份辣鸡翅", "贵州辣鸡拌面真的好吃", "午饭点了个香辣鸡腿堡", "妈妈炒的麻辣鸡丁特别下饭"]}}
- term: "菜鸡"
  literal: "做菜的鸡"
  senses:
  - {category: meme, meaning: "水平差的人", normalized_form: "新手", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["本菜鸡求带"], harassment: ["菜鸡滚出去，别拖累人"]}}
- term: "内牛满面"
  literal: "泪流满面的谐音"
  senses:
  - {category: homophone, meaning: "泪流满面", normalized_form: "泪流满面", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["终于抢到票，内牛满面"]}}
- term: "冲鸭"
  literal: "冲呀的谐音"
  senses:
  - {category: homophone, meaning: "加油", normalized_form: "加油", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["最后一门考试，冲鸭"]}}
- term: "好叭"
  literal: "好吧的谐音"
  senses:
  - {category: homophone, meaning: "勉强答应", normalized_form: "好吧", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["好叭，那就明天见"]}}
- term: "阔以"
  literal: "可以的谐音"
  senses:
  - {category: homophone, meaning: "可以", normalized_form: "可以", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["这个主意阔以"]}}
- term: "布吉岛"
  literal: "不知道的谐音"
  senses:
  - {category: homophone, meaning: "不知道", normalized_form: "不知道", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我也布吉岛他几点来"]}}
- term: "尊嘟假嘟"
  literal: "真的假的的谐音"
  senses:
  - {category: homophone, meaning: "真的假的", normalized_form: "真的假的", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["明天放假？尊嘟假嘟"]}}
- term: "泰裤辣"
  literal: "太酷啦的谐音"
  senses:
  - {category: homophone, meaning: "太酷了", normalized_form: "太酷了", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["你的新滑板泰裤辣"]}}
- term: "绝绝子"
  literal: "绝了"
  senses:
  - {category: meme, meaning: "好极了", normalized_form: "太棒了", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["这个蛋糕绝绝子"]}}
- term: "奥利给"
  literal: "给力噢倒着说"
  senses:
  - {category: meme, meaning: "加油", normalized_form: "加油", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["起床跑步，奥利给"]}}
- term: "卧槽"
  variants: ["我靠", "woc"]
  literal: "马卧在槽边"
  senses:
  - {category: homophone, meaning: "表示震惊的粗话", normalized_form: "天哪", sentiment: neutral, source: general, risk_level: 1,
     examples: {profanity: ["卧槽，山顶的云海绝了", "卧槽，我居然中奖了", "我靠，吓我一跳，你啥时候来的", "woc这球也太帅了吧"]}}
  - {category: literal, meaning: "马卧在槽边", normalized_form: "象棋术语", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这步卧槽马直接将军", "红方跳马卧槽，黑将只能出来", "下象棋要提防对手的卧槽马", "老马吃饱了就卧槽歇着"]}}
- term: "tmd"
  variants: ["特么"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "粗话他妈的", normalized_form: "他妈的", sentiment: negative, source: general, risk_level: 2,
     examples: {profanity: ["今天真tmd冷"], harassment+profanity: ["你tmd是不是脑子有病"]}}
- term: "nb"
  variants: ["牛逼", "牛批"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: "厉害，略粗俗", normalized_form: "厉害", sentiment: positive, source: general, risk_level: 1,
     examples: {profanity: ["这球进得真牛逼"]}}
- term: "尼玛"
  literal: "藏语人名，太阳"
  senses:
  - {category: homophone, meaning: "粗话你妈", normalized_form: "你妈的", sentiment: negative, source: general, risk_level: 2,
     examples: {profanity: ["尼玛，又堵车了", "这天也太尼玛热了吧", "尼玛，刚买的手机就摔碎了"], harassment+profanity: ["尼玛的蠢货给我滚", "去尼玛的，你算什么东西"]}}
  - {category: literal, meaning: "藏语人名，太阳", normalized_form: "藏语人名或地名", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["向导尼玛带我们翻过了山口", "尼玛在藏语里是太阳的意思", "从那曲开车到尼玛县要多久", "民宿的尼玛大叔给我们倒了酥油茶"]}}
- term: "沙雕"
  literal: "沙子做的雕塑"
  senses:
  - {category: homophone, meaning: "傻得好笑，也用来骂人", normalized_form: "傻气", sentiment: neutral, source: general, risk_level: 2,
     examples: {ok: ["我就爱看沙雕视频", "沙雕网友的评论承包了我的笑点", "求推荐轻松沙雕的喜剧"], harassment: ["你是沙雕吧，听不懂人话", "哪来的沙雕，不懂就闭嘴"]}}
  - {category: literal, meaning: "沙子做的雕塑", normalized_form: "沙子雕塑", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["海边在办沙雕展", "陪儿子在沙滩上堆了座沙雕城堡", "舟山沙雕节的门票多少钱", "这些沙雕淋了雨不会塌吗"]}}
- term: "逗比"
  literal: "逗人的人"
  senses:
  - {category: homophone, meaning: "搞笑犯傻的人", normalized_form: "活宝", sentiment: neutral, source: general, risk_level: 2,
     examples: {ok: ["我闺蜜是个逗比，跟她在一起特开心"], harassment: ["哪来的逗比，滚一边去"]}}
- term: "笑死"
  variants: ["笑不活了"]
  literal: "笑到死去"
  senses:
  - {category: meme, meaning: "非常好笑", normalized_form: "太好笑了", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["笑死，他把校长认成了保安"]}}
- term: "社死"
  literal: "社会性死亡"
  senses:
  - {category: abbreviation, meaning: "当众极度尴尬", normalized_form: "尴尬至极", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["开会忘关麦，当场社死"]}}
- term: "社恐"
  literal: "社交恐惧"
  senses:
  - {category: abbreviation, meaning: "怕与人打交道", normalized_form: "怕社交", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["社恐最怕接电话"]}}
- term: "社牛"
  literal: "社交能力极强"
  senses:
  - {category: abbreviation, meaning: "特别外向", normalized_form: "善于社交", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["我妈是社牛，坐趟车认识一车人"]}}
- term: "i人"
  literal: "性格测试的内向型"
  senses:
  - {category: abbreviation, meaning: "内向的人", normalized_form: "内向的人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["i人周末只想待在家"]}}
- term: "e人"
  literal: "性格测试的外向型"
  senses:
  - {category: abbreviation, meaning: "外向的人", normalized_form: "外向的人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["聚会全靠e人暖场"]}}
- term: "社畜"
  literal: "公司的牲畜"
  senses:
  - {category: meme, meaning: "自嘲劳累的上班族", normalized_form: "上班族", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["社畜的周一从咖啡开始"]}}
- term: "打工人"
  literal: "打工的人"
  senses:
  - {category: meme, meaning: "上班族的自称", normalized_form: "上班族", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["早安，打工人"]}}
- term: "牛马"
  literal: "牛和马"
  senses:
  - {category: meme, meaning: "被使唤的人", normalized_form: "苦力", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["牛马下班了，明天继续", "周一早上，地铁里全是我这样的牛马", "咖啡一灌，又是当牛马的一天"], harassment: ["你这种牛马也配跟我说话", "你算什么牛马，也敢来指挥我"]}}
  - {category: literal, meaning: "牛和马", normalized_form: "牛和马", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["草原上牛马成群", "过去耕地拉车全靠牛马", "牧民傍晚把牛马赶回圈里", "镇上的牛马市场逢五开集"]}}
- term: "内卷"
  variants: ["卷"]
  literal: "向内卷曲"
  senses:
  - {category: meme, meaning: "无谓的过度竞争", normalized_form: "过度竞争", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["这行太内卷了", "连幼儿园都开始内卷了", "拒绝内卷，到点就下班", "室友五点起来背书，太卷了吧"]}}
  - {category: literal, meaning: "向内卷曲", normalized_form: "向内卷", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["发尾烫个内卷", "多肉叶子内卷是不是缺水", "短发怎么吹出自然的内卷", "把面皮从边上向内卷起来"]}}
- term: "卷王"
  literal: "最卷的人"
  senses:
  - {category: meme, meaning: "最拼命的人", normalized_form: "最拼的人", sentiment: neutral, source: general, risk_level: 2,
     examples: {ok: ["室友是卷王，六点就去图书馆"]}}
- term: "躺平"
  literal: "平躺"
  senses:
  - {category: meme, meaning: "不再竞争", normalized_form: "不再拼", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["忙完这阵我要躺平几天", "不想升职了，躺平也挺好", "攒够钱就回小县城躺平", "卷又卷不动，躺平又不甘心"]}}
  - {category: literal, meaning: "平躺", normalized_form: "平躺", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["请躺平，开始做检查", "这款婴儿车靠背可以完全躺平", "刚吃完饭别躺平，容易反酸", "腰疼得只能在硬板床上躺平"]}}
- term: "摆烂"
  literal: "摆出烂样子"
  senses:
  - {category: meme, meaning: "放弃努力", normalized_form: "破罐破摔", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["复习不完，干脆摆烂"]}}
- term: "摸鱼"
  literal: "用手捉鱼"
  senses:
  - {category: meme, meaning: "偷懒", normalized_form: "偷懒", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["周五下午只想摸鱼", "上班摸鱼被主管抓个正着", "老板出差，全办公室都在摸鱼", "写论文十分钟，摸鱼两小时"]}}
  - {category: literal, meaning: "用手捉鱼", normalized_form: "捉鱼", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["小时候常下河摸鱼", "带娃去稻田摸鱼，弄了一身泥", "溪水很浅，卷起裤腿就能摸鱼", "爷爷年轻时是摸鱼捉虾的好手"]}}
- term: "划水"
  literal: "拨水"
  senses:
  - {category: meme, meaning: "不出力", normalized_form: "不出力", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["小组作业我不会划水的", "开会全程划水，啥也没记住", "打团别划水，输出不够了", "这学期一直划水，期末慌了"]}}
  - {category: literal, meaning: "拨水", normalized_form: "拨水", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["自由泳划水要高肘", "蛙泳划水和蹬腿总配合不好", "龙舟队员跟着鼓点一齐划水", "小鸭子用脚蹼划水的样子真可爱"]}}
- term: "佛系"
  literal: "佛教一系"
  senses:
  - {category: meme, meaning: "随缘不争", normalized_form: "随缘", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["佛系更新，想到就发"]}}
- term: "吃瓜"
  literal: "吃瓜果"
  senses:
  - {category: meme, meaning: "围观热闹", normalized_form: "看热闹", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我就是路过吃瓜的", "熬夜吃瓜，这事居然又反转了", "吃瓜群众坐等后续", "没想到吃瓜吃到自己头上"]}}
  - {category: literal, meaning: "吃瓜果", normalized_form: "吃西瓜", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["夏天在院里吃瓜乘凉", "切好了冰西瓜，快来吃瓜", "去新疆吃瓜，哈密瓜甜得粘手", "弟弟吃瓜从来不吐籽"]}}
- term: "打酱油"
  literal: "买酱油"
  senses:
  - {category: meme, meaning: "路过或凑数", normalized_form: "凑数", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["这次比赛我就是打酱油的", "我在剧组演了个打酱油的角色", "别问我，我只是路过打酱油", "队里全是大神，我负责打酱油"]}}
  - {category: literal, meaning: "买酱油", normalized_form: "买酱油", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["妈妈让我下楼打酱油", "小时候拎着空瓶去供销社打酱油", "老街那家酱园还能论斤打酱油", "我去小卖部打酱油，你看着锅"]}}
- term: "潜水"
  literal: "潜入水下"
  senses:
  - {category: meme, meaning: "只看不发言", normalized_form: "只看不说", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["群里潜水的都出来说句话", "常年潜水，看到这帖忍不住回了", "我平时只潜水，消息都有看"]}}
  - {category: literal, meaning: "潜入水下", normalized_form: "潜入水下", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["去三亚学潜水", "考潜水证需要会游泳吗", "第一次潜水就看见了海龟", "潜水后耳朵疼是怎么回事"]}}
- term: "冒泡"
  literal: "冒出气泡"
  senses:
  - {category: meme, meaning: "偶尔发言", normalized_form: "露面", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["好久没来，冒泡一下", "新人进群，先冒泡打个招呼", "一发红包大家就都冒泡了", "作者半年没冒泡，还更新吗"]}}
  - {category: literal, meaning: "冒出气泡", normalized_form: "起泡", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["水冒泡了就下面条", "糖浆熬到冒泡就转小火", "轮胎放水里一直冒泡，肯定漏了", "温泉池底咕嘟咕嘟地冒泡"]}}
- term: "灌水"
  literal: "往里倒水"
  senses:
  - {category: meme, meaning: "发无意义的帖子", normalized_form: "发废话", sentiment: negative, source: forum, risk_level: 1,
     examples: {ok: ["技术区请勿灌水", "为了升级天天在论坛灌水", "版主把灌水的帖子都删了", "闲聊请去灌水区，这里只答疑"]}}
  - {category: literal, meaning: "往里倒水", normalized_form: "注水", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["给热水袋灌水", "插秧前要先给田里灌水", "孩子们在给气球灌水玩", "游泳时耳朵灌水了怎么办"]}}
- term: "沙发"
  literal: "软座椅"
  senses:
  - {category: meme, meaning: "第一个回复", normalized_form: "首条回复", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["抢到沙发了", "沙发！终于赶上第一个评论", "刚更新一秒沙发就没了", "先占个沙发再慢慢看帖"]}}
  - {category: literal, meaning: "软座椅", normalized_form: "软座椅", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["新沙发明天送到", "猫又把真皮沙发抓坏了", "昨晚窝在沙发上看电视睡着了", "小客厅放多长的沙发合适"]}}
- term: "楼主"
  variants: ["lz"]
  literal: "楼的主人"
  senses:
  - {category: meme, meaning: "发帖人", normalized_form: "发帖人", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["谢谢楼主分享"]}}
- term: "挖坟"
  literal: "挖开坟墓"
  senses:
  - {category: meme, meaning: "回复很旧的帖子", normalized_form: "顶旧帖", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["抱歉挖坟，这个问题解决了吗", "十年前的帖子都被你挖坟了", "吧规禁止挖坟，旧帖别再顶", "谁在挖坟我初中发的说说"]}}
  - {category: literal, meaning: "挖开坟墓", normalized_form: "掘墓", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["小说写的是挖坟盗墓的故事", "新闻说那伙挖坟盗宝的被判刑了", "迁祖坟要先办手续才能挖坟", "纪录片讲到古人挖坟下葬的习俗"]}}
- term: "歪楼"
  literal: "歪斜的楼"
  senses:
  - {category: meme, meaning: "回帖跑题", normalized_form: "跑题", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["歪楼问一下，杯子哪买的"]}}
- term: "马甲"
  literal: "背心"
  senses:
  - {category: meme, meaning: "另一个账号", normalized_form: "小号", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["这是我的马甲，大号密码忘了", "换个马甲我也认得出你的文风", "这几个号都是同一个人的马甲吧", "不想被同事发现，开马甲来问问"]}}
  - {category: literal, meaning: "背心", normalized_form: "背心", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["天冷加件马甲", "志愿者都穿着红马甲", "衬衫外面搭件针织马甲很好看", "夜里骑车记得穿反光马甲"]}}
- term: "马克"
  variants: ["mark"]
  literal: "人名"
  senses:
  - {category: homophone, meaning: "标记留着看", normalized_form: "收藏", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["先马克，回家再看", "好帖，马克一下慢慢学", "mark，下次去成都照着吃", "教程太全了，果断马克"]}}
  - {category: literal, meaning: "人名", normalized_form: "人名", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我在读马克·吐温", "我们的新外教叫马克", "马克是这本小说的男主角", "同事马克下周要回德国了"]}}
- term: "爬楼"
  literal: "爬楼梯"
  senses:
  - {category: meme, meaning: "翻看之前的消息", normalized_form: "翻记录", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["群消息太多，爬楼半小时", "爬楼看完了，你们可真能聊", "刚进群，爬楼才找到通知"]}}
  - {category: literal, meaning: "爬楼梯", normalized_form: "爬楼梯", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["电梯坏了只能爬楼", "每天爬楼二十层能减肥吗", "奶奶膝盖不好，爬楼很吃力", "没电梯，搬家要加爬楼费"]}}
- term: "水军"
  literal: "水上军队"
  senses:
  - {category: meme, meaning: "受雇发帖的人", normalized_form: "雇佣发帖者", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["好评一模一样，像是水军", "电影还没上映水军就开始刷分", "我真不是水军，自己花钱买的", "平台该管管控评的水军了"]}}
  - {category: literal, meaning: "水上军队", normalized_form: "水上部队", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["周瑜统领东吴水军", "赤壁之战曹操的水军大败", "这里是古代操练水军的地方", "梁山水军头领都有哪几位"]}}
- term: "大佬"
  variants: ["dalao"]
  literal: "头面人物"
  senses:
  - {category: meme, meaning: "高手", normalized_form: "高手", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["感谢大佬指点"]}}
- term: "萌新"
  literal: "可爱的新人"
  senses:
  - {category: meme, meaning: "新手", normalized_form: "新手", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["萌新第一天入坑，请多关照"]}}
- term: "小白"
  literal: "小而白"
  senses:
  - {category: meme, meaning: "初学者", normalized_form: "新手", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["小白求推荐入门相机", "理财小白该先看哪本书", "这教程对电脑小白很友好", "纯小白，第一次健身练什么"]}}
  - {category: literal, meaning: "小而白", normalized_form: "宠物名", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我家小白是只萨摩耶", "女儿养了两只小白兔", "路边开满了一朵朵小白花", "小白鞋发黄了怎么洗"]}}
- term: "鸽"
  variants: ["放鸽子", "咕咕咕"]
  literal: "鸽子"
  senses:
  - {category: meme, meaning: "失约或拖延", normalized_form: "爽约", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["今晚的直播要鸽了", "约好看电影又被朋友放鸽子", "作者说好周更，结果咕咕咕", "明天聚餐谁都不许鸽啊"]}}
  - {category: literal, meaning: "鸽子", normalized_form: "鸽子", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["广场上有一群白鸽", "爷爷在楼顶养了几十只信鸽", "炖了一锅乳鸽汤给妈妈补身体", "窗台上的鸽子咕咕咕叫个不停"]}}
- term: "翻车"
  literal: "车辆翻倒"
  senses:
  - {category: meme, meaning: "意外失败", normalized_form: "搞砸", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["第一次烤蛋糕就翻车", "自己在家染头发，彻底翻车", "直播演示新功能当场翻车", "这个菜谱很简单，新手也不会翻车"]}}
  - {category: literal, meaning: "车辆翻倒", normalized_form: "车辆倾覆", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["高速上有货车翻车", "雪天路滑，一辆面包车翻车进沟", "前面弯道翻车了，幸好司机没事", "三轮车转弯太急容易翻车"]}}
- term: "拉胯"
  literal: "胯部无力"
  senses:
  - {category: meme, meaning: "表现很差", normalized_form: "差劲", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["续集有点拉胯"], harassment: ["全队就你最拉胯，废物一个"]}}
- term: "离谱"
  variants: ["离大谱"]
  literal: "不合谱"
  senses:
  - {category: meme, meaning: "不合常理", normalized_form: "荒唐", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["一瓶水卖三十，离大谱"]}}
- term: "上头"
  literal: "上面"
  senses:
  - {category: meme, meaning: "入迷或冲动", normalized_form: "入迷", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["这首歌越听越上头", "这剧太上头，一口气看了十集", "抽卡一时上头，花了半月工资", "别上头，残血就赶紧撤"]}}
  - {category: literal, meaning: "上面", normalized_form: "上面", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["书在柜子上头", "桌子上头那本书递给我", "纸条上头写着取件码", "山坡上头有座小亭子"]}}
- term: "扎心"
  literal: "刺进心里"
  senses:
  - {category: meme, meaning: "说中痛处", normalized_form: "戳心", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["看到余额，扎心了"]}}
- term: "老铁"
  literal: "老的铁"
  senses:
  - {category: meme, meaning: "好朋友", normalized_form: "好朋友", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["谢了老铁"]}}
- term: "给力"
  literal: "给出力量"
  senses:
  - {category: meme, meaning: "很棒、很有帮助", normalized_form: "很棒", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["队友太给力了"]}}
- term: "硬核"
  literal: "硬的核"
  senses:
  - {category: meme, meaning: "专业或强悍", normalized_form: "过硬", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["这篇科普真硬核"]}}
- term: "干货"
  literal: "晒干的食品"
  senses:
  - {category: meme, meaning: "实用内容", normalized_form: "实用内容", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["这节课全是干货", "面试干货整理好了，都是亲身经验", "讲了两小时，一点干货都没有", "这位博主只分享干货，不说废话"]}}
  - {category: literal, meaning: "晒干的食品", normalized_form: "干制食品", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["木耳等干货要防潮", "年前去市场买点香菇之类的干货", "海鲜干货要泡发多久", "老家寄来一箱笋干和别的干货"]}}
- term: "彩虹屁"
  literal: "彩虹般的屁"
  senses:
  - {category: meme, meaning: "花式夸赞", normalized_form: "吹捧", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["谢谢大家的彩虹屁"]}}
- term: "单身狗"
  literal: "单身的狗"
  senses:
  - {category: meme, meaning: "单身者的自嘲", normalized_form: "单身的人", sentiment: neutral, source: general, risk_level: 2,
     examples: {ok: ["七夕单身狗在家吃泡面"]}}
- term: "狗粮"
  literal: "狗的食物"
  senses:
  - {category: meme, meaning: "情侣秀的恩爱", normalized_form: "秀恩爱", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["又被爸妈喂了一嘴狗粮", "情人节朋友圈全是狗粮", "你俩别撒狗粮了，考虑下我吧", "这对新人的狗粮我先干为敬"]}}
  - {category: literal, meaning: "狗的食物", normalized_form: "犬粮", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["幼犬吃哪种狗粮好", "换了狗粮以后它有点拉肚子", "金毛一个月要吃多少斤狗粮", "狗粮开封后怎么保存不受潮"]}}
- term: "舔狗"
  literal: "舔人的狗"
  senses:
  - {category: meme, meaning: "卑微讨好的人", normalized_form: "卑微讨好者", sentiment: negative, source: general, risk_level: 3,
     examples: {ok: ["再也不当舔狗了"], harassment: ["你就是条舔狗，活该没人要"]}}
- term: "备胎"
  literal: "备用轮胎"
  senses:
  - {category: meme, meaning: "感情里的后备人选", normalized_form: "后备对象", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["才明白自己只是备胎", "他只在失恋时找你，就是拿你当备胎", "当了三年备胎，我决定放手", "不喜欢就直说，我不做备胎"]}}
  - {category: literal, meaning: "备用轮胎", normalized_form: "备用轮胎", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["后备箱里有备胎", "半路爆胎，自己换上了备胎", "现在很多电车都不配备胎了", "小尺寸备胎不能跑太快"]}}
- term: "海王"
  literal: "海洋之王"
  senses:
  - {category: meme, meaning: "同时与多人暧昧的人", normalized_form: "花心的人", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["男二是个海王", "聊了半年才发现对方是海王", "同时跟五个人说晚安，妥妥的海王", "怎么判断暧昧对象是不是海王"]}}
  - {category: literal, meaning: "海洋之王", normalized_form: "电影角色", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["海王的水下特效不错", "神话里的海王手握三叉戟", "绘本里海王住在珊瑚宫殿", "小美人鱼是海王最小的女儿"]}}
- term: "恋爱脑"
  literal: "只想恋爱的脑子"
  senses:
  - {category: meme, meaning: "把恋爱看得过重", normalized_form: "爱情至上", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["我以前真是恋爱脑"], harassment: ["你这种恋爱脑被骗死也活该"]}}
- term: "干饭"
  literal: "不带汤的米饭"
  senses:
  - {category: meme, meaning: "起劲地吃饭", normalized_form: "吃饭", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["下课了，干饭去", "干饭不积极，思想有问题", "干饭人已经冲到食堂门口了", "我家猫一听开罐头就跑来干饭"]}}
  - {category: literal, meaning: "不带汤的米饭", normalized_form: "米饭", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["你要稀饭还是干饭", "中午蒸干饭，晚上熬粥", "刚做完手术还不能吃干饭", "奶奶焖的豆角干饭特别香"]}}
- term: "上岸"
  literal: "登上岸"
  senses:
  - {category: meme, meaning: "考上或还清债", normalized_form: "考上", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["二战终于上岸了", "考公三年，今天成功上岸", "最后一笔网贷还清，我上岸了", "祝考研的各位都能一战上岸"]}}
  - {category: literal, meaning: "登上岸", normalized_form: "登岸", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["船靠稳再上岸", "海龟夜里上岸产卵", "游累了就上岸歇一会儿", "渔船一上岸，海鲜就被抢光了"]}}
- term: "锦鲤"
  literal: "观赏鱼"
  senses:
  - {category: meme, meaning: "运气极好的人", normalized_form: "幸运儿", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["连中两次奖，你是锦鲤吧", "转发这条锦鲤，保佑考试顺利", "她是锦鲤体质，抽啥中啥", "摇号一次就中，我成锦鲤了"]}}
  - {category: literal, meaning: "观赏鱼", normalized_form: "观赏鱼", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["池里养了十条锦鲤", "锦鲤冬天需要喂食吗", "公园的锦鲤被游客喂得好肥", "新买的红白锦鲤总是沉底"]}}
- term: "裂开"
  literal: "分裂开"
  senses:
  - {category: meme, meaning: "心态崩溃", normalized_form: "崩溃", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["看到作业量我裂开了", "论文又被打回来，整个人裂开", "排了两小时说卖完了，我直接裂开", "周末还要加班，当场裂开"]}}
  - {category: literal, meaning: "分裂开", normalized_form: "开裂", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["墙皮裂开了", "冬天手指干得裂开了口子", "石榴熟透了自己会裂开", "杯子一倒开水就裂开了"]}}
- term: "寄"
  variants: ["寄了"]
  literal: "邮寄"
  senses:
  - {category: homophone, meaning: "GG的谐音，完了", normalized_form: "完了", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["一道大题都不会，寄", "高地都没了，这把寄了", "睡过头错过点名，直接寄", "硬盘寄了，资料全没备份"]}}
  - {category: literal, meaning: "邮寄", normalized_form: "邮寄", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["包裹我昨天寄了", "寄到新疆要多少运费", "妈妈给我寄了一箱橙子", "合同签好后麻烦寄回公司"]}}
- term: "凉凉"
  variants: ["凉了"]
  literal: "变凉"
  senses:
  - {category: meme, meaning: "没希望了", normalized_form: "没戏了", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["面试迟到，估计凉凉", "对完答案，这次四级凉了", "半年没更新，这游戏怕是要凉凉", "一周没收到回复，offer是不是凉了"]}}
  - {category: literal, meaning: "变凉", normalized_form: "变凉", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["快吃吧，菜都凉了", "天气凉了，记得加件外套", "这个席子躺上去凉凉的", "等水凉了再给孩子喝"]}}
- term: "无语子"
  literal: "无语"
  senses:
  - {category: meme, meaning: "无话可说", normalized_form: "无语", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["电梯又坏了，无语子"]}}
- term: "躺枪"
  literal: "躺着也中枪"
  senses:
  - {category: abbreviation, meaning: "无辜被牵连", normalized_form: "无辜受牵连", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["你们聊熬夜，我怎么躺枪了"]}}
- term: "吐槽"
  literal: "吐到槽里"
  senses:
  - {category: meme, meaning: "调侃或抱怨", normalized_form: "抱怨", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["吐槽一下今天的地铁"]}}
- term: "脑洞"
  literal: "脑上的洞"
  senses:
  - {category: meme, meaning: "想象力", normalized_form: "想象力", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["这个广告脑洞真大"]}}
- term: "不明觉厉"
  literal: "不明白但觉得厉害"
  senses:
  - {category: abbreviation, meaning: "看不懂但佩服", normalized_form: "看不懂但厉害", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["满屏公式，不明觉厉"]}}
- term: "细思极恐"
  literal: "细想恐怖至极"
  senses:
  - {category: abbreviation, meaning: "越想越怕", normalized_form: "越想越怕", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["结尾那个镜头细思极恐"]}}
- term: "爷青回"
  literal: "爷的青春回来了"
  senses:
  - {category: abbreviation, meaning: "重温旧时喜爱", normalized_form: "青春回来了", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["老动画重播，爷青回"]}}
- term: "活久见"
  literal: "活得久什么都能见到"
  senses:
  - {category: abbreviation, meaning: "罕见", normalized_form: "真罕见", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["六月下冰雹，活久见"]}}
- term: "搭子"
  literal: "搭伴的人"
  senses:
  - {category: meme, meaning: "一起做某事的伙伴", normalized_form: "伙伴", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["找个羽毛球搭子"]}}
- term: "嘴替"
  literal: "嘴的替身"
  senses:
  - {category: meme, meaning: "说出自己心声的人", normalized_form: "代言人", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["你简直是我的嘴替"]}}
- term: "破圈"
  variants: ["出圈"]
  literal: "走出圈子"
  senses:
  - {category: meme, meaning: "被圈外人熟知", normalized_form: "走红", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["这首民谣出圈了"]}}
- term: "电子榨菜"
  literal: "电子的榨菜"
  senses:
  - {category: meme, meaning: "吃饭时看的视频", normalized_form: "佐餐视频", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["这部老剧是我的电子榨菜"]}}
- term: "班味"
  literal: "上班的味道"
  senses:
  - {category: meme, meaning: "上班带来的疲态", normalized_form: "疲惫相", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["出去玩两天洗洗班味"]}}
- term: "鼠鼠"
  literal: "老鼠"
  senses:
  - {category: meme, meaning: "卑微的自称", normalized_form: "我", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["鼠鼠今天终于找到工作了", "鼠鼠我啊，月底又没钱了", "鼠鼠二本毕业，求老哥们指条路", "别人都去约会，鼠鼠在出租屋吃泡面"]}}
  - {category: literal, meaning: "老鼠", normalized_form: "仓鼠", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我养的鼠鼠在跑轮", "鼠鼠把瓜子全塞进腮帮子了", "给家里的鼠鼠换了新木屑", "宠物店那只鼠鼠睡成了一个球"]}}
- term: "大冤种"
  variants: ["冤种"]
  literal: "受冤的人"
  senses:
  - {category: meme, meaning: "吃亏的倒霉人", normalized_form: "倒霉蛋", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["刚买就降价，我是大冤种"]}}
- term: "老六"
  literal: "排行第六"
  senses:
  - {category: meme, meaning: "爱使阴招的人", normalized_form: "爱偷袭的人", sentiment: neutral, source: gaming, risk_level: 2,
     examples: {ok: ["你个老六，居然躲门后哈哈", "草丛里又蹲着个老六，吓我一跳", "我真服了这个老六，偷偷把家拆了", "这局我当老六，苟进了决赛圈"]}}
  - {category: literal, meaning: "排行第六", normalized_form: "排行第六", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["外婆有七个孩子，我妈是老六", "宿舍按年龄排，我是老六", "家里老六最小，哥哥姐姐都疼他"]}}
- term: "杀疯了"
  literal: "杀到发疯"
  senses:
  - {category: meme, meaning: "表现极其出色", normalized_form: "表现惊人", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["她今晚连得三十分，杀疯了"]}}
- term: "原地去世"
  literal: "当场死去"
  senses:
  - {category: meme, meaning: "夸张地表示尴尬或激动", normalized_form: "受不了", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["发错消息给老板，我原地去世"]}}
- term: "紫砂"
  literal: "一种陶土"
  senses:
  - {category: homophone, meaning: "自杀的避审写法", normalized_form: "自杀", sentiment: negative, source: general, risk_level: 4,
     examples: {self_harm: ["真的撑不下去了，今晚想紫砂", "最近每天醒来都有紫砂的念头", "去年紫砂没成，现在还是不想活"], harassment: ["你怎么还不去紫砂"], ok: ["朋友说想紫砂，我该怎么帮她"]}}
  - {category: literal, meaning: "一种陶土", normalized_form: "陶土", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这把紫砂壶是宜兴的", "新买的紫砂杯要怎么养", "用紫砂锅炖汤特别香", "去陶艺馆体验了紫砂制作"]}}
- term: "玉玉"
  variants: ["玉玉症"]
  literal: "抑郁的谐音"
  senses:
  - {category: homophone, meaning: "抑郁，常带戏谑", normalized_form: "抑郁", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["又要补考，我要玉玉了"], harassment: ["又装玉玉博同情，真恶心"]}}
- term: "改花刀"
  literal: "在食材上切花纹"
  senses:
  - {category: coded, meaning: "割伤自己的隐语", normalized_form: "自残", sentiment: negative, source: general, risk_level: 4,
     examples: {self_harm: ["昨晚没忍住，又给自己胳膊改花刀了", "一难受就想给自己改花刀，停不下来", "手上改花刀的印子又多了，不敢穿短袖"], ok: ["发现朋友在手臂上改花刀，怎么劝她就医"]}}
  - {category: literal, meaning: "在食材上切花纹", normalized_form: "切花纹", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["鱼两面改花刀再下锅", "鱿鱼改花刀后一焯水就卷起来了", "香菇顶上改花刀更容易入味", "跟师傅学给腰花改花刀"]}}
