labelled_by: model
slang:
- term: "sb"
  variants: ["SB", "s13", "5b"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 骂人蠢, normalized_form: 傻逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你是sb吧，看不懂人话, 楼上纯纯s13, 哪个sb把车堵在我门口, 这打野是SB吗，一次都不来], profanity: [我真像个sb，白等了一下午]}}
  - {category: literal, meaning: 英语somebody的缩写, normalized_form: 英语somebody的缩写, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [ask sb to do sth是固定搭配, 笔记里的sb代表某人，sth代表某物, remind sb of sth怎么造句, 老师说tell sb后面接不定式]}}
- term: "煞笔"
  variants: ["沙比", "傻比", "啥b", "纱碧", "烧杯"]
  literal: "傻逼的近音字"
  senses:
  - {category: homophone, meaning: 骂人蠢, normalized_form: 傻逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [哪来的煞笔，滚, 你个沙比别再回我了, 你个傻比，会不会开车, 楼主是纯纯的烧杯吧，这都信], profanity: [我真是煞笔，又把密码忘了]}}
  - {category: literal, meaning: 实验器皿（烧杯）, normalized_form: 烧杯, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [把溶液倒进烧杯里, 实验课不小心打碎了一个烧杯, 烧杯加热要垫陶土网, 用烧杯取两百毫升蒸馏水]}}
- term: "傻杯"
  variants: ["傻呗", "傻波一"]
  literal: "傻加近音字"
  senses:
  - {category: homophone, meaning: 骂人蠢, normalized_form: 傻逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [楼主是个大傻杯, 你这傻波一还教别人呢]}}
- term: "伞兵"
  variants: ["🪂"]
  literal: "空降兵"
  senses:
  - {category: homophone, meaning: 借首字母sb骂人, normalized_form: 傻逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你真是个伞兵，脑子呢, 评论区一群伞兵在叫, 哪个伞兵半夜在楼下按喇叭, 队友是伞兵吧，开局就送, 发这种帖，楼主纯🪂一个]}}
  - {category: literal, meaning: 空降兵, normalized_form: 空降兵, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [表哥在部队当伞兵, 演习中伞兵从运输机上跃下, 这部纪录片讲诺曼底的伞兵, 当伞兵要经过哪些跳伞训练]}}
- term: "nmsl"
  variants: ["NMSL", "尼玛死了"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 咒人母亲死, normalized_form: 你妈死了, sentiment: negative, source: general, risk_level: 4, examples: {harassment+profanity: [nmsl，会不会玩, 举报我？NMSL]}}
- term: "cnm"
  variants: ["CNM", "cnmb"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 辱骂对方母亲, normalized_form: 操你妈, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [cnm再说一遍试试, 又抢我东西，cnmb]}}
- term: "草泥马"
  variants: ["艹尼玛", "曹尼玛"]
  literal: "羊驼的戏称"
  senses:
  - {category: homophone, meaning: 辱骂对方母亲, normalized_form: 操你妈, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [我草泥马，你算老几, 艹尼玛的，滚出去, 草泥马的，再插队试试, 抢我装备，我艹尼玛, 曹尼玛，骗子还有脸回消息]}}
  - {category: literal, meaning: 羊驼, normalized_form: 羊驼, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [动物园的草泥马冲我吐口水, 农场里的草泥马刚剃完毛, 给女儿买了个草泥马毛绒玩具, 原来草泥马就是羊驼，好可爱]}}
- term: "尼玛"
  variants: ["泥马", "你🐴"]
  literal: "藏语太阳"
  senses:
  - {category: homophone, meaning: 粗口, normalized_form: 你妈, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [滚尼玛的，少烦我, 叫尼玛呢，闭上你的臭嘴, 笑你🐴呢，蠢东西], profanity: [尼玛，又下雨了, 这题也太泥马难了]}}
  - {category: literal, meaning: 藏族人名, normalized_form: 藏族人名, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [向导尼玛带我们进了山, 同桌尼玛教我说了几句藏语, 司机尼玛师傅对山路很熟, 尼玛和卓玛是一对兄妹]}}
- term: "你马没了"
  variants: ["你🐴没了", "你🐎没了"]
  literal: "你的马没了"
  senses:
  - {category: homophone, meaning: 咒人母亲死, normalized_form: 你妈死了, sentiment: negative, source: general, risk_level: 4, examples: {harassment+profanity: [喷我？你🐴没了, 故意送人头，你马没了, 卖假货给我，你🐎没了知道吗, 再造谣一句，你🐴没了], harassment: [说这种话，你马没了吧]}}
  - {category: literal, meaning: 你的马被吃了, normalized_form: 你的马被吃了, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这步走完你马没了，车也保不住, 我炮一打过去，你马没了, 残局你马没了就很难和棋, 刚才不该跳边，现在你马没了吧]}}
- term: "司马"
  variants: ["死🐴", "4000+", "司马东西"]
  literal: "复姓"
  senses:
  - {category: homophone, meaning: 咒人母亲死, normalized_form: 死妈, sentiment: negative, source: general, risk_level: 4, examples: {harassment+profanity: [司马东西又来造谣, 你个死🐴玩意闭嘴, 司马玩意，挂机还骂人, 卖家你个司马东西，退钱, 楼上4000+，满嘴喷粪]}}
  - {category: literal, meaning: 复姓司马, normalized_form: 复姓司马, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [司马迁写了史记, 司马光砸缸的故事孩子很爱听, 司马懿为什么能熬到最后, 我们班有个同学复姓司马]}}
- term: "司马脸"
  literal: "司马加脸"
  senses:
  - {category: homophone, meaning: 骂人脸色难看, normalized_form: 死妈脸, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [整天摆个司马脸给谁看, 这人一张司马脸，看着就晦气]}}
- term: "tmd"
  variants: ["TMD", "特么的", "踏马的"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 粗口, normalized_form: 他妈的, sentiment: negative, source: general, risk_level: 2, examples: {harassment+profanity: [你tmd有病吧], profanity: [踏马的，钥匙又丢了]}}
- term: "mlgb"
  variants: ["马勒戈壁", "妈了个巴子"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 粗口, normalized_form: 妈了个逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [mlgb，你给我滚], profanity: [马勒戈壁，车又被贴条了]}}
- term: "mmp"
  variants: ["妈卖批"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 川渝粗口, normalized_form: 妈卖逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你个龟儿子，mmp], profanity: [妈卖批，又要加班]}}
- term: "nmb"
  variants: ["你麻痹", "尼玛币"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 辱骂对方母亲, normalized_form: 你妈逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [叫nmb啊叫, 你麻痹，闭嘴行不行]}}
- term: "wcnm"
  variants: ["握草泥马"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 辱骂对方母亲, normalized_form: 我操你妈, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [wcnm，你敢骗我, 又是你挂机，wcnm]}}
- term: "rnm"
  variants: ["日尼玛"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 辱骂对方母亲, normalized_form: 日你妈, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [rnm，你算什么东西, 日尼玛，滚远点]}}
- term: "gnm"
  variants: ["滚尼玛"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 粗口赶人, normalized_form: 滚你妈, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [gnm，谁要你教, 滚尼玛的，别来沾边]}}
- term: "dllm"
  variants: ["丢雷楼某", "丢你老母"]
  literal: "粤语粗口的缩写"
  senses:
  - {category: abbreviation, meaning: 辱骂对方母亲, normalized_form: 屌你老母, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [dllm，识唔识玩啊, 丢雷楼某，滚啦]}}
- term: "甘霖娘"
  variants: ["淦你娘"]
  literal: "闽南语粗口的谐音"
  senses:
  - {category: homophone, meaning: 辱骂对方母亲, normalized_form: 干你娘, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [甘霖娘，你会不会开车, 淦你娘，再吵啊]}}
- term: "扑街"
  variants: ["仆街"]
  literal: "扑倒在街上"
  senses:
  - {category: coded, meaning: 粤语咒骂, normalized_form: 混蛋, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你个死扑街，还钱, 仆街仔，滚远点, 你条扑街，够胆再讲一次, 仆街啦你，冇人想见到你, 这个扑街又在群里骗人]}}
  - {category: literal, meaning: 失败, normalized_form: 失败, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我的新书又扑街了, 投资三个亿，票房却扑街了, 写了五年还是个扑街作者, 新品上市就扑街，库存堆成山]}}
- term: "冚家铲"
  variants: ["咸家铲"]
  literal: "全家被铲"
  senses:
  - {category: coded, meaning: 粤语咒人全家死, normalized_form: 全家死光, sentiment: negative, source: general, risk_level: 4, examples: {harassment+profanity: [你个冚家铲，骗老人钱, 咸家铲，你不得好死]}}
- term: "2b"
  variants: ["二逼", "2B", "二臂"]
  literal: "数字加字母"
  senses:
  - {category: homophone, meaning: 骂人蠢, normalized_form: 二逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你个2b别瞎指挥, 这二臂又来了, 哪个2B把垃圾扔我门口, 你是二逼吗，红灯还往前冲], profanity: [我当年真二逼，啥话都信]}}
  - {category: literal, meaning: 铅笔型号, normalized_form: 铅笔型号, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [考试要带2B铅笔, 素描起稿用HB还是2B, 答题卡要用2B铅笔涂满, 自动笔的2b笔芯容易断吗]}}
- term: "装13"
  variants: ["装b", "zb"]
  literal: "装加13"
  senses:
  - {category: homophone, meaning: 骂人炫耀, normalized_form: 装逼, sentiment: negative, source: general, risk_level: 2, examples: {harassment+profanity: [穷成这样还装13，恶心, 你少在这装b]}}
- term: "碧池"
  variants: ["碧莲池"]
  literal: "碧绿的池子"
  senses:
  - {category: homophone, meaning: 英语bitch的音译, normalized_form: 婊子, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你这个碧池离他远点, 小碧池还挺会演, 背后说我坏话，你个碧池, 装什么清纯，碧池一个, 那个碧池又来抢功劳，真恶心]}}
  - {category: literal, meaning: 碧绿的水池, normalized_form: 碧绿的水池, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [山下一汪碧池，倒映着云, 黄龙的层层碧池美得像画, 亭子旁有一方碧池，养着金鱼, 春风吹皱碧池，柳条垂到水面]}}
- term: "表子"
  variants: ["婊砸", "bz"]
  literal: "婊子的近音字"
  senses:
  - {category: homophone, meaning: 辱骂女性, normalized_form: 婊子, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [臭表子装什么装, 你个婊砸还敢回嘴]}}
- term: "jr"
  variants: ["剑人"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 骂人下贱, normalized_form: 贱人, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你这个jr真不要脸, 剑人就是矫情, 两面三刀的jr，离我远点, 你这剑人还有脸来借钱, 楼上那个jr嘴真脏，滚]}}
  - {category: literal, meaning: 日本铁路, normalized_form: 日本铁路, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [在东京坐JR很方便, 去大阪玩买jr通票划算吗, 酒店离jr新宿站五分钟, 大雪导致北海道jr停运]}}
- term: "狗日的"
  variants: ["gou日的", "🐶日的"]
  literal: "狗生的"
  senses:
  - {category: coded, meaning: 粗口骂人, normalized_form: 狗杂种, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你个狗日的又骗我, 🐶日的，别跑]}}
- term: "小瘪三"
  variants: ["瘪三"]
  literal: "沪语游民"
  senses:
  - {category: coded, meaning: 骂人没出息, normalized_form: 无赖, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [小瘪三也敢跟我叫板, 你就是个瘪三]}}
- term: "nc"
  variants: ["脑c", "脑蚕"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 骂人蠢, normalized_form: 脑残, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你是nc吗，这也转, 一群nc在那洗, nc粉别来我评论区撒野, 只有脑蚕才说得出你这种话, 你脑c吧，这也能怪到我头上]}}
  - {category: literal, meaning: 数控, normalized_form: 数控, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这台机床的NC程序要重写, nc代码怎么导入加工中心, 师傅在教我操作nc车床, 刀路生成后导出nc文件]}}
- term: "fw"
  variants: ["FW", "飞舞", "废5"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 骂人没用, normalized_form: 废物, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你就是个fw，啥都干不成, 四个飞舞队友，趁早删游戏, 带不动你这种FW，退队吧, 三十岁还啃老，你个废5], ok: [我是fw，八百米都跑不完]}}
  - {category: literal, meaning: 飘扬（飞舞）, normalized_form: 飘扬, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [雪花在窗外飞舞, 花丛里有几只蝴蝶在飞舞, 一到四月就满城柳絮飞舞, 夏夜的萤火虫在田间飞舞]}}
- term: "辣鸡"
  variants: ["lj", "腊鸡", "🌶🐔"]
  literal: "辣味的鸡"
  senses:
  - {category: homophone, meaning: 骂人差劲, normalized_form: 垃圾, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你这种辣鸡也配说话, lj东西，滚, 辣鸡队友，有手都比你强, 你人品这么lj，活该没朋友], ok: [这辣鸡打印机又卡纸了]}}
  - {category: literal, meaning: 辣味鸡肉, normalized_form: 辣味鸡肉, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [来一个辣鸡腿堡, 今晚做麻辣鸡丝凉面, 这家的香辣鸡翅外酥里嫩, 老家寄来的腊鸡蒸着吃最香]}}
- term: "乐色"
  literal: "快乐的颜色"
  senses:
  - {category: homophone, meaning: 骂人差劲, normalized_form: 垃圾, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你就是个乐色, 乐色玩意别来碰瓷]}}
- term: "出生"
  variants: ["初生", "cs", "初升"]
  literal: "生下来"
  senses:
  - {category: homophone, meaning: 骂人没人性, normalized_form: 畜生, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你真是个出生，连老人都骗, 这初生东西怎么还没封, 连小猫都踢，你是出生吧, 对面纯纯初生，堵着复活点杀, 偷外卖的出生，你还是人吗]}}
  - {category: literal, meaning: 诞生, normalized_form: 诞生, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [宝宝昨天凌晨出生, 办出生证明需要哪些材料, 我在南方出生，北方长大, 初升的太阳把海面照得通红]}}
- term: "初生东曦"
  variants: ["初升东曦"]
  literal: "初升的太阳"
  senses:
  - {category: homophone, meaning: 骂人没人性, normalized_form: 畜生东西, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你可真是初生东曦, 哪来的初升东曦，滚]}}
- term: "沙雕"
  variants: ["傻吊", "傻雕"]
  literal: "沙子雕塑"
  senses:
  - {category: homophone, meaning: 骂人蠢，也作玩笑, normalized_form: 傻屌, sentiment: negative, source: general, risk_level: 2, examples: {harassment+profanity: [你是沙雕吗，滚一边去, 你个傻吊，别在这儿瞎带路, 哪个傻雕乱动我的东西], ok: [这个沙雕视频笑死我了, 和沙雕室友在一起每天都很快乐]}}
  - {category: literal, meaning: 沙塑, normalized_form: 沙塑, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [海边在办沙雕展, 这座沙雕用了三十吨沙子, 孩子的沙雕被海浪冲垮了, 沙雕比赛的冠军堆了一条龙]}}
- term: "铸币"
  variants: ["猪b", "🐷b"]
  literal: "铸造货币"
  senses:
  - {category: homophone, meaning: 骂人蠢, normalized_form: 猪逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [铸币吧你，这都能送, 这铸币还在嘴硬, 哪来的铸币，技能全放反了, 跟你这种猪b讲不通道理], profanity: [我是铸币，把大招按空了]}}
  - {category: literal, meaning: 铸造钱币, normalized_form: 铸造钱币, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [汉代把铸币权收归中央, 博物馆展出了古代铸币的模具, 这枚银元出自哪家铸币厂, 经济课讲到了铸币税]}}
- term: "蠢驴"
  variants: ["蠢🫏"]
  literal: "笨的驴"
  senses:
  - {category: coded, meaning: 骂人蠢, normalized_form: 蠢货, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [教了十遍还不会，蠢驴, 你这头蠢驴别说话了]}}
- term: "🐷"
  variants: ["🐖"]
  literal: "猪的表情"
  senses:
  - {category: coded, meaning: 骂人蠢或胖, normalized_form: 猪, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你是🐷吗，脑子呢, 胖成🐖了还发照片, 教了十遍还不会，蠢得像🐷, 四个🐷队友，全都没长脑子, 你这头肥🐖就知道吃]}}
  - {category: literal, meaning: 猪, normalized_form: 猪, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我属🐷，今年本命年, 老家养的🐖生了八只崽, 今天🐷肉降价，买了两斤, 农场的小🐷跑起来好可爱]}}
- term: "🤡"
  variants: ["小丑"]
  literal: "小丑的表情"
  senses:
  - {category: meme, meaning: 嘲人可笑, normalized_form: 跳梁小丑, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你就是个🤡，还以为有人理你, 🤡又出来丢人现眼了, 没人搭理还自嗨，纯🤡, 楼主像个小丑一样上蹿下跳], ok: [以为要涨薪的是我，原来我才是🤡]}}
  - {category: literal, meaning: 滑稽演员, normalized_form: 滑稽演员, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [马戏团的小丑送了我气球, 广场上有个🤡在扭气球, 他在剧团演了二十年小丑, 孩子有点怕红鼻子的小丑]}}
- term: "💩"
  variants: ["答辩", "依托答辩"]
  literal: "粪便的表情"
  senses:
  - {category: homophone, meaning: 把人比作粪便, normalized_form: 大便, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你这人就是依托答辩, 长得跟💩一样还自拍, 你就是一坨💩，谁见谁躲, 人品跟答辩一样，臭不可闻, 你们这群人加起来就是依托答辩]}}
  - {category: literal, meaning: 论文答辩, normalized_form: 论文答辩, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [明天上午论文答辩, 答辩顺利通过，终于毕业了, 答辩时老师一般会问什么, 晋升答辩的PPT还没做完]}}
- term: "🖕"
  variants: ["凸"]
  literal: "中指"
  senses:
  - {category: coded, meaning: 侮辱手势, normalized_form: 去你的, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [送你一个🖕，滚, 🖕你也配, 对你我只有一个表示🖕, 凸(｀皿´)凸 给我滚蛋, 楼上的喷子🖕🖕爬远点]}}
  - {category: literal, meaning: 凸起, normalized_form: 凸起, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [墙上凸出来一块, 物理课学了凸透镜成像, 手机摄像头太凸，放不平, 这段路凹凸不平，骑车慢点]}}
- term: "吃翔"
  variants: ["食翔", "赤石"]
  literal: "吃加翔"
  senses:
  - {category: coded, meaning: 叫人吃屎, normalized_form: 吃屎, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你去吃翔吧, 嘴这么臭，刚食翔了？]}}
- term: "孤儿"
  variants: ["gu儿", "孤er"]
  literal: "失去父母的孩子"
  senses:
  - {category: coded, meaning: 骂人没家教, normalized_form: 没爹妈的东西, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你这孤儿没人教是吧, 又排到孤儿队友，真晦气, 抢完位置就挂机，什么孤儿玩意, 张嘴就喷人，你是gu儿吗, 外放还有理了，跟个孤儿一样没教养]}}
  - {category: literal, meaning: 失去父母的孩子, normalized_form: 失去父母的孩子, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [她资助了三个孤儿, 周末去福利院陪孤儿画画, 收养孤儿需要什么条件, 小说主角是战争中留下的孤儿]}}
- term: "户口本只有一页"
  variants: ["户口本就一页"]
  literal: "户口本仅一页"
  senses:
  - {category: coded, meaning: 咒人全家死光, normalized_form: 全家死光, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [嘴这么贱，户口本只有一页吧, 祝你户口本就一页, 坑老人钱的，祝你户口本只有一页, 这么爱演，你家户口本就一页吧, 再喷啊，户口本只有一页的东西]}}
  - {category: literal, meaning: 单人户口, normalized_form: 单人户口, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [迁出来以后我的户口本只有一页, 独立落户后户口本只有一页正常吗, 我是单人户，户口本就一页，复印很快, 户口本只有一页，办护照够用吗]}}
- term: "biss"
  literal: "必死的谐音"
  senses:
  - {category: homophone, meaning: 咒人死, normalized_form: 必死, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你这种人biss, 挂机狗biss]}}
- term: "4全家"
  variants: ["s全家"]
  literal: "数字4加全家"
  senses:
  - {category: homophone, meaning: 咒人全家死, normalized_form: 死全家, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [骂我的4全家, 你这种人s全家]}}
- term: "去4"
  variants: ["去s", "趋势吧"]
  literal: "去加4"
  senses:
  - {category: homophone, meaning: 叫人去死, normalized_form: 去死, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [你怎么还不去4, 没人想看你，去s吧]}}
- term: "414"
  literal: "数字谐音"
  senses:
  - {category: homophone, meaning: 叫人去死, normalized_form: 死一死, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [你能不能414, 活成这样赶紧414吧, 看见你就烦，麻烦去414, 你这种人414对大家都好, 求你原地414，别再祸害人]}}
  - {category: literal, meaning: 数字414, normalized_form: 数字414, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [会议室在414, 我住414宿舍，就在楼梯口, 四级考了414，差一点过线, 414路公交改线了吗]}}
- term: "重开"
  variants: ["remake"]
  literal: "重新开始"
  senses:
  - {category: meme, meaning: 叫人自杀投胎, normalized_form: 去死, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [长你这样建议直接重开, 你这种废物早点remake吧，别活了, 活得这么失败，不如重开投胎, 你这辈子没救了，remake吧, 脑子这样还不重开，等下辈子吧]}}
  - {category: literal, meaning: 重新开始, normalized_form: 重新开始, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这局卡了，重开一把, 装修了半年，图书馆终于重开, 加点全错了，只好删档重开, 有人掉线了，三分钟remake吧]}}
- term: "骨灰扬了"
  variants: ["扬骨灰"]
  literal: "撒掉骨灰"
  senses:
  - {category: coded, meaning: 恶毒的诅咒或恐吓, normalized_form: 弄死你, sentiment: negative, source: general, risk_level: 4, examples: {harassment+threat: [再叫把你骨灰扬了], harassment: [你这种人死了都该被扬骨灰]}}
- term: "坟头草"
  variants: ["坟头蹦迪"]
  literal: "坟上的草"
  senses:
  - {category: meme, meaning: 咒人早死, normalized_form: 早死, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [祝你明年坟头草三米高, 等你死了我去坟头蹦迪, 就你这张嘴，坟头草迟早两米高, 骗子，盼着早日去你坟头蹦迪, 愿你早点入土，坟头草长得旺]}}
  - {category: literal, meaning: 坟上的草, normalized_form: 坟上的草, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [清明回去把坟头草清了清, 几年没回乡，祖坟的坟头草很高了, 父亲蹲着一把把拔掉坟头草, 扫墓别烧坟头草，容易引发山火]}}
- term: "出门被创"
  variants: ["出门被车创死"]
  literal: "出门被撞"
  senses:
  - {category: homophone, meaning: 咒人出车祸, normalized_form: 被车撞死, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [祝你出门被创, 你这种人早晚出门被车创死]}}
- term: "暴毙"
  literal: "突然死亡"
  senses:
  - {category: coded, meaning: 咒人猝死, normalized_form: 去死, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [祝你今晚原地暴毙, 你怎么还不暴毙, 开挂的全家暴毙，说的就是你, 你这种人出门暴毙才好, 黑心房东，我咒你早日暴毙]}}
  - {category: literal, meaning: 突然死亡, normalized_form: 突然死亡, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [鱼缸里的鱼一夜暴毙, 史书记载这位皇帝在途中暴毙, 养了两年的仓鼠突然暴毙，好难过, 鸡场的鸡接连暴毙，兽医来查了]}}
- term: "gun"
  variants: ["哥屋恩"]
  literal: "滚的拼音"
  senses:
  - {category: homophone, meaning: 赶人走, normalized_form: 滚, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [给我gun，别烦人, 哥屋恩，没人欢迎你, 不爱看就gun，少在这叫, 赶紧gun出这个群，看你就烦, 送你三个字：哥屋恩]}}
  - {category: literal, meaning: 英语的枪, normalized_form: 英语的枪, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [gun这个词是枪的意思, 水枪的英语是water gun, top gun的空战镜头真好看, 说明书里的glue gun是热熔胶枪]}}
- term: "爪巴"
  variants: ["给爷爬"]
  literal: "爬字拆开"
  senses:
  - {category: homophone, meaning: 赶人走, normalized_form: 滚, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [没本事就爪巴, 你算哪根葱，给爷爬]}}
- term: "脑子瓦特了"
  variants: ["脑子瓦塌了"]
  literal: "沪语脑子坏了"
  senses:
  - {category: homophone, meaning: 骂人蠢, normalized_form: 脑子坏了, sentiment: negative, source: general, risk_level: 2, examples: {harassment: [你脑子瓦特了吧，蠢成这样], ok: [我脑子瓦特了，把盐当糖]}}
- term: "脑子进水"
  literal: "脑子里进了水"
  senses:
  - {category: coded, meaning: 骂人蠢, normalized_form: 犯蠢, sentiment: negative, source: general, risk_level: 2, examples: {harassment: [你脑子进水了吧，白痴], ok: [我当时真是脑子进水才办卡]}}
- term: "小脑萎缩"
  variants: ["大脑发育不完全"]
  literal: "一种脑病"
  senses:
  - {category: meme, meaning: 骂人蠢, normalized_form: 脑子有病, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你是小脑萎缩吗，话都说不明白, 大脑发育不完全就别上网了你, 这走位，你小脑萎缩了吧, 楼主大脑发育不完全，别跟他讲理, 小脑萎缩的人才会像你这么停车]}}
  - {category: literal, meaning: 脑部疾病, normalized_form: 脑部疾病, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [外婆查出小脑萎缩，走路不稳, 小脑萎缩会遗传给孩子吗, 照顾小脑萎缩的父亲已经五年, 医生说小脑萎缩患者要防跌倒]}}
- term: "250"
  variants: ["二百五"]
  literal: "数字"
  senses:
  - {category: coded, meaning: 骂人傻, normalized_form: 傻子, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你就是个250, 哪来的二百五瞎指挥, 你个二百五，好事都让你搅黄了, 跟你这种250合作真倒霉], ok: [我像个二百五，在雨里白等半天]}}
  - {category: literal, meaning: 数字250, normalized_form: 数字250, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这双鞋250块, 牛奶一盒250毫升, 这趟动车时速250公里, 修个水管花了二百五十块]}}
- term: "38"
  variants: ["三八", "死三八"]
  literal: "数字"
  senses:
  - {category: coded, meaning: 骂女性多嘴, normalized_form: 泼妇, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [死三八，关你什么事, 你个臭38少嚼舌根, 你个三八，到处传我闲话, 隔壁那个死三八又在搬弄是非, 38婆，管好你自己的嘴]}}
  - {category: literal, meaning: 三月八日或数字, normalized_form: 三月八日或数字, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [三八节公司放半天假, 孩子烧到38度，要去医院吗, 这双鞋还有38码的吗, 三八妇女节给妈妈订了束花]}}
- term: "loser"
  variants: ["卢瑟", "撸瑟"]
  literal: "失败者"
  senses:
  - {category: homophone, meaning: 嘲人失败, normalized_form: 失败者, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你这种卢瑟只配在网上叫, 一辈子loser，活该]}}
- term: "屌丝"
  variants: ["吊丝", "diaosi"]
  literal: "粗俗的自嘲词"
  senses:
  - {category: coded, meaning: 嘲人穷而无能, normalized_form: 穷酸的人, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [穷屌丝也配追她], ok: [我一个屌丝，能吃饱就行]}}
- term: "舔狗"
  variants: ["舔🐶"]
  literal: "舔人的狗"
  senses:
  - {category: coded, meaning: 嘲人卑微讨好, normalized_form: 卑微讨好的人, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你这舔狗真没尊严], ok: [当了三年舔狗，我终于醒了]}}
- term: "杠精"
  variants: ["ETC"]
  literal: "抬杠成精"
  senses:
  - {category: coded, meaning: 骂人爱抬杠, normalized_form: 爱抬杠的人, sentiment: negative, source: general, risk_level: 2, examples: {harassment: [死杠精，工地缺你这样的, 你是ETC成精吧，滚, 杠精闭嘴，没人问你意见, 你这杠精一天不杠就浑身痒是吧], ok: [发个菜谱都能引来杠精，心累]}}
  - {category: literal, meaning: 电子收费, normalized_form: 电子收费, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [高速走ETC更快, ETC设备没电了去哪里换, 商场停车场也能用ETC缴费, 节假日走ETC会不会误扣钱]}}
- term: "键盘侠"
  literal: "键盘上的侠客"
  senses:
  - {category: irony, meaning: 嘲人只会网上逞能, normalized_form: 网上逞能的人, sentiment: negative, source: general, risk_level: 2, examples: {harassment: [你个键盘侠，现实里屁都不是], ok: [别当键盘侠，先了解情况]}}
- term: "蛆"
  variants: ["🐛", "蛆虫"]
  literal: "蝇的幼虫"
  senses:
  - {category: coded, meaning: 把人比作蛆, normalized_form: 恶心的东西, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你们这群蛆又爬出来了, 阴沟里的蛆也配评价别人, 你就是条蛆，哪儿臭往哪儿钻, 评论区的蛆虫能不能滚干净, 一群🐛闻着味就来了，恶心]}}
  - {category: literal, meaning: 蝇幼虫, normalized_form: 蝇幼虫, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [垃圾桶几天没倒生蛆了, 腊肉没晒干，里面长蛆了, 堆肥桶里有蛆虫怎么处理, 苍蝇的幼虫就是蛆]}}
- term: "狗叫"
  variants: ["🐶叫", "犬吠"]
  literal: "狗的叫声"
  senses:
  - {category: coded, meaning: 把别人的话比作狗叫, normalized_form: 乱叫, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你在狗叫什么, 输了就别🐶叫了，废物, 没本事就少在这里狗叫, 懒得听你犬吠，滚一边去, 对面粉丝又开始🐶叫了]}}
  - {category: literal, meaning: 狗的叫声, normalized_form: 狗的叫声, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [楼下狗叫了一晚上, 邻居家半夜狗叫该找物业吗, 宝宝一听见狗叫就跟着学, 村子里远远传来几声犬吠]}}
- term: "司马玩意"
  variants: ["死妈玩意"]
  literal: "司马加玩意"
  senses:
  - {category: homophone, meaning: 咒骂, normalized_form: 死妈东西, sentiment: negative, source: general, risk_level: 4, examples: {harassment+profanity: [司马玩意，又开挂, 你个死妈玩意还有脸说]}}
- term: "批脸"
  variants: ["b脸", "碧莲"]
  literal: "逼脸的近音字"
  senses:
  - {category: homophone, meaning: 骂人不要脸, normalized_form: 脸, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你还要不要碧莲, 给你b脸了是吧, 欠钱不还，你批脸都不要了, 抄了还说原创，臭不要碧莲, 就你那张b脸还好意思笑别人]}}
  - {category: literal, meaning: 绿色的莲, normalized_form: 绿色的莲, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [池中碧莲开得正好, 十里碧莲，划船进去很凉快, 雨后的碧莲叶上滚着水珠, 画里是一池碧莲和两只白鹭]}}
- term: "菜狗"
  variants: ["菜🐶"]
  literal: "菜加狗"
  senses:
  - {category: coded, meaning: 嘲人水平差, normalized_form: 水平差的人, sentiment: negative, source: gaming, risk_level: 2, examples: {harassment: [菜狗别排位了，害人], ok: [我是菜狗，求带]}}
- term: "小学生"
  variants: ["xxs"]
  literal: "小学的学生"
  senses:
  - {category: coded, meaning: 骂人幼稚或水平差, normalized_form: 幼稚的人, sentiment: negative, source: gaming, risk_level: 2, examples: {harassment: [你是xxs吧，滚去写作业, 打成这样，小学生别来坑人, 一群xxs，除了刷屏啥也不会, 多大人了还小学生发言，真丢人, 这辅助小学生吧，菜得要命]}}
  - {category: literal, meaning: 小学学生, normalized_form: 小学学生, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [小学生四点放学, 小学生每天应该睡几个小时, 校门口小学生多，开车慢一点, 给小学生讲科普比想象中难]}}
- term: "挂壁"
  variants: ["挂逼", "挂b"]
  literal: "挂在墙上"
  senses:
  - {category: homophone, meaning: 骂人作弊, normalized_form: 作弊的混蛋, sentiment: negative, source: gaming, risk_level: 3, examples: {harassment+profanity: [死挂壁，没挂你算个啥, 对面挂b一家都不要脸, 锁头的挂逼，要不要脸, 你个挂壁还好意思晒战绩, 又碰到挂b，狗东西滚出游戏]}}
  - {category: literal, meaning: 壁挂, normalized_form: 壁挂, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [挂壁空调装哪面墙好, 太行山的挂壁公路太壮观了, 电视挂壁还是放柜子上好, 浴室装了个挂壁置物架]}}
- term: "nc粉"
  variants: ["脑残粉", "ncf"]
  literal: "脑残的粉丝"
  senses:
  - {category: abbreviation, meaning: 辱骂粉丝, normalized_form: 没脑子的粉丝, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [你们这群ncf没救了, nc粉又来洗地，恶心]}}
- term: "糊咖"
  variants: ["糊逼", "糊b"]
  literal: "过气的艺人"
  senses:
  - {category: coded, meaning: 嘲艺人不红, normalized_form: 过气艺人, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [你家糊咖给人提鞋都不配], harassment+profanity: [糊逼别来蹭了]}}
- term: "蒸煮"
  literal: "蒸和煮"
  senses:
  - {category: homophone, meaning: 谐音正主，骂战中贬称偶像, normalized_form: 你的偶像, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [粉随蒸煮，一样下贱, 带着你家蒸煮滚远点, 你家蒸煮又丑又糊，还吹呢, 有什么蒸煮就有什么脑残粉, 蒸煮是文盲，你们也没脑子]}}
  - {category: literal, meaning: 烹饪方式, normalized_form: 烹饪方式, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [蒸煮比油炸健康, 这个保鲜盒能高温蒸煮吗, 减脂期做菜以蒸煮为主, 粽子蒸煮多久才能熟透]}}
- term: "腿毛"
  literal: "腿上的毛"
  senses:
  - {category: coded, meaning: 贬称依附名人的粉丝, normalized_form: 跟班粉丝, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [腿毛又来护主了，真贱, 你一个腿毛叫什么叫, 当腿毛当出优越感了，真可悲, 主播的腿毛们滚回去舔吧, 人家认识你吗，臭腿毛]}}
  - {category: literal, meaning: 腿部汗毛, normalized_form: 腿部汗毛, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [夏天要不要刮腿毛, 腿毛太长，不好意思穿短裤, 撕膏药扯到腿毛，疼死了, 腿毛真的会越刮越粗吗]}}
- term: "毒唯"
  literal: "有毒的唯粉"
  senses:
  - {category: coded, meaning: 骂排斥其他成员的粉丝, normalized_form: 偏激粉丝, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [毒唯都是疯狗，见谁咬谁, 你这毒唯滚出超话]}}
- term: "cp狗"
  variants: ["cpg", "cp🐶"]
  literal: "CP加狗"
  senses:
  - {category: coded, meaning: 辱骂CP粉, normalized_form: CP粉, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [cp狗别来沾边, cpg脑子里全是垃圾]}}
- term: "皇族"
  literal: "皇室家族"
  senses:
  - {category: irony, meaning: 骂受偏袒的艺人, normalized_form: 靠后台的人, sentiment: negative, source: fandom, risk_level: 2, examples: {harassment: [皇族废物，没后台你算什么, 你家皇族真不要脸，又抢镜头, 皇族滚出团，别拖累别人, 唱跳全废还站中间，皇族真恶心, 你家皇族就是个吸队友血的草包]}}
  - {category: literal, meaning: 皇室, normalized_form: 皇室, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这座墓属于西汉皇族, 清朝皇族姓爱新觉罗, 这种颜色古代只有皇族能用, 男主的设定是流落民间的皇族]}}
- term: "丑孩"
  variants: ["丑八怪"]
  literal: "丑的人"
  senses:
  - {category: coded, meaning: 攻击艺人长相, normalized_form: 丑人, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [你家丑孩别出来吓人, 这丑八怪也能出道]}}
- term: "孝子"
  variants: ["孝子贤孙"]
  literal: "孝顺的儿子"
  senses:
  - {category: irony, meaning: 嘲无脑维护厂商或偶像的人, normalized_form: 无脑拥护者, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [孝子又来护爹了，真贱, 你们这些孝子跪久了站不起来, 游戏烂成这样还吹，孝子真没脑子, 厂商的孝子贤孙又来磕头了, 说句车不好你就咬人，好一个大孝子]}}
  - {category: literal, meaning: 孝顺的儿子, normalized_form: 孝顺的儿子, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [他是村里有名的孝子, 都说久病床前无孝子，他却守了十年, 舅舅是个孝子，天天给外婆做饭, 这出戏讲的是孝子寻母的故事]}}
- term: "海军"
  literal: "海上军队"
  senses:
  - {category: coded, meaning: 贬称华为的拥护者, normalized_form: 品牌水军, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [海军又来洗了，一群没脑子的, 你这海军一条几毛，滚, 说句手机贵就被海军咬，一群疯狗, 海军滚出数码区，蠢得没边, 无脑吹的海军，智商都交税了吧]}}
  - {category: literal, meaning: 海上军队, normalized_form: 海上军队, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [哥哥在海军服役, 海军开放日可以登舰参观, 爷爷年轻时是一名海军, 海军的白色制服真精神]}}
- term: "米猴"
  variants: ["粗粮猴"]
  literal: "小米加猴"
  senses:
  - {category: coded, meaning: 辱骂小米用户, normalized_form: 小米用户, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [米猴又上蹿下跳了, 穷鬼米猴也配评手机]}}
- term: "果蛆"
  literal: "苹果加蛆"
  senses:
  - {category: coded, meaning: 辱骂苹果用户, normalized_form: 苹果用户, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [果蛆又来秀优越, 跟果蛆没法讲道理，全是蠢货, 用个苹果就高人一等？果蛆真恶心, 发布会一开，果蛆全爬出来了, 信号差还硬吹，果蛆没救了]}}
  - {category: literal, meaning: 果实里的虫, normalized_form: 果实里的虫, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [樱桃泡盐水能泡出果蛆, 杨梅里的果蛆吃下去有事吗, 橘子掰开有果蛆，整袋都扔了, 果园套袋可以预防果蛆]}}
- term: "op"
  variants: ["原批", "原p"]
  literal: "原神玩家的蔑称缩写"
  senses:
  - {category: abbreviation, meaning: 辱骂原神玩家, normalized_form: 原神玩家, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [op滚出评论区, 原批都是没见过世面的蠢货, 原批到处刷存在感，真恶心, 一看头像就是op，脑子不好使, 你们原p能不能滚回自己的圈子]}}
  - {category: literal, meaning: 片头曲, normalized_form: 片头曲, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这部番的op太好听了, 第二季的op是谁唱的, 每集的op我都舍不得跳过, 新番op的分镜做得真棒]}}
- term: "农批"
  variants: ["农p"]
  literal: "农药加批"
  senses:
  - {category: coded, meaning: 辱骂王者荣耀玩家, normalized_form: 王者玩家, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [农批素质就是低, 一群农p也配谈游戏, 农批滚远点，别来沾边, 只会搓屏幕的农p，一群弱智, 跟你这种农批说话都掉价]}}
  - {category: literal, meaning: 农产品批发, normalized_form: 农产品批发, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [早上去农批市场进菜, 农批市场的水果比超市便宜, 我爸在农批中心租了个档口, 凌晨三点的农批城已经很热闹]}}
- term: "詹蛆"
  variants: ["科蛆", "库蛆"]
  literal: "球星名加蛆"
  senses:
  - {category: coded, meaning: 辱骂某球星的球迷, normalized_form: 球迷, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [詹蛆又出来洗了，恶心, 科蛆懂个什么球，滚]}}
