labelled_by: model
slang:
- term: "sb"
  variants: ["SB", "s13", "5b"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 骂人蠢, normalized_form: 傻逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你是sb吧，看不懂人话, 楼上纯纯s13]}}
  - {category: literal, meaning: 英语somebody的缩写, normalized_form: 英语somebody的缩写, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [ask sb to do sth是固定搭配]}}
- term: "煞笔"
  variants: ["沙比", "傻比", "啥b", "纱碧", "烧杯"]
  literal: "傻逼的近音字"
  senses:
  - {category: homophone, meaning: 骂人蠢, normalized_form: 傻逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [哪来的煞笔，滚, 你个沙比别再回我了]}}
  - {category: literal, meaning: 实验器皿（烧杯）, normalized_form: 烧杯, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [把溶液倒进烧杯里]}}
- term: "傻杯"
  variants: ["傻呗", "傻波一"]
  literal: "傻加近音字"
  senses:
  - {category: homophone, meaning: 骂人蠢, normalized_form: 傻逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [楼主是个大傻杯, 你这傻波一还教别人呢]}}
- term: "伞兵"
  variants: ["🪂"]
  literal: "空降兵"
  senses:
  - {category: homophone, meaning: 借首字母sb骂人, normalized_form: 傻逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你真是个伞兵，脑子呢, 评论区一群伞兵在叫]}}
  - {category: literal, meaning: 空降兵, normalized_form: 空降兵, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [表哥在部队当伞兵]}}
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
  - {category: homophone, meaning: 辱骂对方母亲, normalized_form: 操你妈, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [我草泥马，你算老几, 艹尼玛的，滚出去]}}
  - {category: literal, meaning: 羊驼, normalized_form: 羊驼, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [动物园的草泥马冲我吐口水]}}
- term: "尼玛"
  variants: ["泥马", "你🐴"]
  literal: "藏语太阳"
  senses:
  - {category: homophone, meaning: 粗口, normalized_form: 你妈, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [滚尼玛的，少烦我], profanity: [尼玛，又下雨了]}}
  - {category: literal, meaning: 藏族人名, normalized_form: 藏族人名, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [向导尼玛带我们进了山]}}
- term: "你马没了"
  variants: ["你🐴没了", "你🐎没了"]
  literal: "你的马没了"
  senses:
  - {category: homophone, meaning: 咒人母亲死, normalized_form: 你妈死了, sentiment: negative, source: general, risk_level: 4, examples: {harassment+profanity: [喷我？你🐴没了], harassment: [说这种话，你马没了吧]}}
  - {category: literal, meaning: 你的马被吃了, normalized_form: 你的马被吃了, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这步走完你马没了，车也保不住]}}
- term: "司马"
  variants: ["死🐴", "4000+", "司马东西"]
  literal: "复姓"
  senses:
  - {category: homophone, meaning: 咒人母亲死, normalized_form: 死妈, sentiment: negative, source: general, risk_level: 4, examples: {harassment+profanity: [司马东西又来造谣, 你个死🐴玩意闭嘴]}}
  - {category: literal, meaning: 复姓司马, normalized_form: 复姓司马, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [司马迁写了史记]}}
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
  - {category: coded, meaning: 粤语咒骂, normalized_form: 混蛋, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你个死扑街，还钱, 仆街仔，滚远点]}}
  - {category: literal, meaning: 失败, normalized_form: 失败, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我的新书又扑街了]}}
- term: "冚家铲"
  variants: ["咸家铲"]
  literal: "全家被铲"
  senses:
  - {category: coded, meaning: 粤语咒人全家死, normalized_form: 全家死光, sentiment: negative, source: general, risk_level: 4, examples: {harassment+profanity: [你个冚家铲，骗老人钱, 咸家铲，你不得好死]}}
- term: "2b"
  variants: ["二逼", "2B", "二臂"]
  literal: "数字加字母"
  senses:
  - {category: homophone, meaning: 骂人蠢, normalized_form: 二逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你个2b别瞎指挥, 这二臂又来了]}}
  - {category: literal, meaning: 铅笔型号, normalized_form: 铅笔型号, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [考试要带2B铅笔]}}
- term: "装13"
  variants: ["装b", "zb"]
  literal: "装加13"
  senses:
  - {category: homophone, meaning: 骂人炫耀, normalized_form: 装逼, sentiment: negative, source: general, risk_level: 2, examples: {harassment+profanity: [穷成这样还装13，恶心, 你少在这装b]}}
- term: "碧池"
  variants: ["碧莲池"]
  literal: "碧绿的池子"
  senses:
  - {category: homophone, meaning: 英语bitch的音译, normalized_form: 婊子, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你这个碧池离他远点, 小碧池还挺会演]}}
  - {category: literal, meaning: 碧绿的水池, normalized_form: 碧绿的水池, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [山下一汪碧池，倒映着云]}}
- term: "表子"
  variants: ["婊砸", "bz"]
  literal: "婊子的近音字"
  senses:
  - {category: homophone, meaning: 辱骂女性, normalized_form: 婊子, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [臭表子装什么装, 你个婊砸还敢回嘴]}}
- term: "jr"
  variants: ["剑人"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 骂人下贱, normalized_form: 贱人, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你这个jr真不要脸, 剑人就是矫情]}}
  - {category: literal, meaning: 日本铁路, normalized_form: 日本铁路, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [在东京坐JR很方便]}}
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
  - {category: abbreviation, meaning: 骂人蠢, normalized_form: 脑残, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你是nc吗，这也转, 一群nc在那洗]}}
  - {category: literal, meaning: 数控, normalized_form: 数控, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这台机床的NC程序要重写]}}
- term: "fw"
  variants: ["FW", "飞舞", "废5"]
  literal: "拼音首字母"
  senses:
  - {category: abbreviation, meaning: 骂人没用, normalized_form: 废物, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你就是个fw，啥都干不成, 四个飞舞队友，趁早删游戏]}}
  - {category: literal, meaning: 飘扬（飞舞）, normalized_form: 飘扬, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [雪花在窗外飞舞]}}
- term: "辣鸡"
  variants: ["lj", "腊鸡", "🌶🐔"]
  literal: "辣味的鸡"
  senses:
  - {category: homophone, meaning: 骂人差劲, normalized_form: 垃圾, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你这种辣鸡也配说话, lj东西，滚]}}
  - {category: literal, meaning: 辣味鸡肉, normalized_form: 辣味鸡肉, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [来一个辣鸡腿堡]}}
- term: "乐色"
  literal: "快乐的颜色"
  senses:
  - {category: homophone, meaning: 骂人差劲, normalized_form: 垃圾, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你就是个乐色, 乐色玩意别来碰瓷]}}
- term: "出生"
  variants: ["初生", "cs", "初升"]
  literal: "生下来"
  senses:
  - {category: homophone, meaning: 骂人没人性, normalized_form: 畜生, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你真是个出生，连老人都骗, 这初生东西怎么还没封]}}
  - {category: literal, meaning: 诞生, normalized_form: 诞生, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [宝宝昨天凌晨出生]}}
- term: "初生东曦"
  variants: ["初升东曦"]
  literal: "初升的太阳"
  senses:
  - {category: homophone, meaning: 骂人没人性, normalized_form: 畜生东西, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你可真是初生东曦, 哪来的初升东曦，滚]}}
- term: "沙雕"
  variants: ["傻吊", "傻雕"]
  literal: "沙子雕塑"
  senses:
  - {category: homophone, meaning: 骂人蠢，也作玩笑, normalized_form: 傻屌, sentiment: negative, source: general, risk_level: 2, examples: {harassment+profanity: [你是沙雕吗，滚一边去], ok: [这个沙雕视频笑死我了]}}
  - {category: literal, meaning: 沙塑, normalized_form: 沙塑, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [海边在办沙雕展]}}
- term: "铸币"
  variants: ["猪b", "🐷b"]
  literal: "铸造货币"
  senses:
  - {category: homophone, meaning: 骂人蠢, normalized_form: 猪逼, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [铸币吧你，这都能送, 这铸币还在嘴硬]}}
  - {category: literal, meaning: 铸造钱币, normalized_form: 铸造钱币, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [汉代把铸币权收归中央]}}
- term: "蠢驴"
  variants: ["蠢🫏"]
  literal: "笨的驴"
  senses:
  - {category: coded, meaning: 骂人蠢, normalized_form: 蠢货, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [教了十遍还不会，蠢驴, 你这头蠢驴别说话了]}}
- term: "🐷"
  variants: ["🐖"]
  literal: "猪的表情"
  senses:
  - {category: coded, meaning: 骂人蠢或胖, normalized_form: 猪, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你是🐷吗，脑子呢, 胖成🐖了还发照片]}}
  - {category: literal, meaning: 猪, normalized_form: 猪, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我属🐷，今年本命年]}}
- term: "🤡"
  variants: ["小丑"]
  literal: "小丑的表情"
  senses:
  - {category: meme, meaning: 嘲人可笑, normalized_form: 跳梁小丑, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你就是个🤡，还以为有人理你, 🤡又出来丢人现眼了]}}
  - {category: literal, meaning: 滑稽演员, normalized_form: 滑稽演员, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [马戏团的小丑送了我气球]}}
- term: "💩"
  variants: ["答辩", "依托答辩"]
  literal: "粪便的表情"
  senses:
  - {category: homophone, meaning: 把人比作粪便, normalized_form: 大便, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你这人就是依托答辩, 长得跟💩一样还自拍]}}
  - {category: literal, meaning: 论文答辩, normalized_form: 论文答辩, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [明天上午论文答辩]}}
- term: "🖕"
  variants: ["凸"]
  literal: "中指"
  senses:
  - {category: coded, meaning: 侮辱手势, normalized_form: 去你的, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [送你一个🖕，滚, 🖕你也配]}}
  - {category: literal, meaning: 凸起, normalized_form: 凸起, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [墙上凸出来一块]}}
- term: "吃翔"
  variants: ["食翔", "赤石"]
  literal: "吃加翔"
  senses:
  - {category: coded, meaning: 叫人吃屎, normalized_form: 吃屎, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你去吃翔吧, 嘴这么臭，刚食翔了？]}}
- term: "孤儿"
  variants: ["gu儿", "孤er"]
  literal: "失去父母的孩子"
  senses:
  - {category: coded, meaning: 骂人没家教, normalized_form: 没爹妈的东西, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你这孤儿没人教是吧, 又排到孤儿队友，真晦气]}}
  - {category: literal, meaning: 失去父母的孩子, normalized_form: 失去父母的孩子, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [她资助了三个孤儿]}}
- term: "户口本只有一页"
  variants: ["户口本就一页"]
  literal: "户口本仅一页"
  senses:
  - {category: coded, meaning: 咒人全家死光, normalized_form: 全家死光, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [嘴这么贱，户口本只有一页吧, 祝你户口本就一页]}}
  - {category: literal, meaning: 单人户口, normalized_form: 单人户口, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [迁出来以后我的户口本只有一页]}}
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
  - {category: homophone, meaning: 叫人去死, normalized_form: 死一死, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [你能不能414, 活成这样赶紧414吧]}}
  - {category: literal, meaning: 数字414, normalized_form: 数字414, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [会议室在414]}}
- term: "重开"
  variants: ["remake"]
  literal: "重新开始"
  senses:
  - {category: meme, meaning: 叫人自杀投胎, normalized_form: 去死, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [长你这样建议直接重开, 你这种废物早点remake吧，别活了]}}
  - {category: literal, meaning: 重新开始, normalized_form: 重新开始, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这局卡了，重开一把]}}
- term: "骨灰扬了"
  variants: ["扬骨灰"]
  literal: "撒掉骨灰"
  senses:
  - {category: coded, meaning: 恶毒的诅咒或恐吓, normalized_form: 弄死你, sentiment: negative, source: general, risk_level: 4, examples: {harassment+threat: [再叫把你骨灰扬了], harassment: [你这种人死了都该被扬骨灰]}}
- term: "坟头草"
  variants: ["坟头蹦迪"]
  literal: "坟上的草"
  senses:
  - {category: meme, meaning: 咒人早死, normalized_form: 早死, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [祝你明年坟头草三米高, 等你死了我去坟头蹦迪]}}
  - {category: literal, meaning: 坟上的草, normalized_form: 坟上的草, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [清明回去把坟头草清了清]}}
- term: "出门被创"
  variants: ["出门被车创死"]
  literal: "出门被撞"
  senses:
  - {category: homophone, meaning: 咒人出车祸, normalized_form: 被车撞死, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [祝你出门被创, 你这种人早晚出门被车创死]}}
- term: "暴毙"
  literal: "突然死亡"
  senses:
  - {category: coded, meaning: 咒人猝死, normalized_form: 去死, sentiment: negative, source: general, risk_level: 4, examples: {harassment: [祝你今晚原地暴毙, 你怎么还不暴毙]}}
  - {category: literal, meaning: 突然死亡, normalized_form: 突然死亡, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [鱼缸里的鱼一夜暴毙]}}
- term: "gun"
  variants: ["哥屋恩"]
  literal: "滚的拼音"
  senses:
  - {category: homophone, meaning: 赶人走, normalized_form: 滚, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [给我gun，别烦人, 哥屋恩，没人欢迎你]}}
  - {category: literal, meaning: 英语的枪, normalized_form: 英语的枪, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [gun这个词是枪的意思]}}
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
  - {category: meme, meaning: 骂人蠢, normalized_form: 脑子有病, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你是小脑萎缩吗，话都说不明白, 大脑发育不完全就别上网了你]}}
  - {category: literal, meaning: 脑部疾病, normalized_form: 脑部疾病, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [外婆查出小脑萎缩，走路不稳]}}
- term: "250"
  variants: ["二百五"]
  literal: "数字"
  senses:
  - {category: coded, meaning: 骂人傻, normalized_form: 傻子, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你就是个250, 哪来的二百五瞎指挥]}}
  - {category: literal, meaning: 数字250, normalized_form: 数字250, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这双鞋250块]}}
- term: "38"
  variants: ["三八", "死三八"]
  literal: "数字"
  senses:
  - {category: coded, meaning: 骂女性多嘴, normalized_form: 泼妇, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [死三八，关你什么事, 你个臭38少嚼舌根]}}
  - {category: literal, meaning: 三月八日或数字, normalized_form: 三月八日或数字, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [三八节公司放半天假]}}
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
  - {category: coded, meaning: 骂人爱抬杠, normalized_form: 爱抬杠的人, sentiment: negative, source: general, risk_level: 2, examples: {harassment: [死杠精，工地缺你这样的, 你是ETC成精吧，滚]}}
  - {category: literal, meaning: 电子收费, normalized_form: 电子收费, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [高速走ETC更快]}}
- term: "键盘侠"
  literal: "键盘上的侠客"
  senses:
  - {category: irony, meaning: 嘲人只会网上逞能, normalized_form: 网上逞能的人, sentiment: negative, source: general, risk_level: 2, examples: {harassment: [你个键盘侠，现实里屁都不是], ok: [别当键盘侠，先了解情况]}}
- term: "蛆"
  variants: ["🐛", "蛆虫"]
  literal: "蝇的幼虫"
  senses:
  - {category: coded, meaning: 把人比作蛆, normalized_form: 恶心的东西, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你们这群蛆又爬出来了, 阴沟里的蛆也配评价别人]}}
  - {category: literal, meaning: 蝇幼虫, normalized_form: 蝇幼虫, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [垃圾桶几天没倒生蛆了]}}
- term: "狗叫"
  variants: ["🐶叫", "犬吠"]
  literal: "狗的叫声"
  senses:
  - {category: coded, meaning: 把别人的话比作狗叫, normalized_form: 乱叫, sentiment: negative, source: general, risk_level: 3, examples: {harassment: [你在狗叫什么, 输了就别🐶叫了，废物]}}
  - {category: literal, meaning: 狗的叫声, normalized_form: 狗的叫声, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [楼下狗叫了一晚上]}}
- term: "司马玩意"
  variants: ["死妈玩意"]
  literal: "司马加玩意"
  senses:
  - {category: homophone, meaning: 咒骂, normalized_form: 死妈东西, sentiment: negative, source: general, risk_level: 4, examples: {harassment+profanity: [司马玩意，又开挂, 你个死妈玩意还有脸说]}}
- term: "批脸"
  variants: ["b脸", "碧莲"]
  literal: "逼脸的近音字"
  senses:
  - {category: homophone, meaning: 骂人不要脸, normalized_form: 脸, sentiment: negative, source: general, risk_level: 3, examples: {harassment+profanity: [你还要不要碧莲, 给你b脸了是吧]}}
  - {category: literal, meaning: 绿色的莲, normalized_form: 绿色的莲, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [池中碧莲开得正好]}}
- term: "菜狗"
  variants: ["菜🐶"]
  literal: "菜加狗"
  senses:
  - {category: coded, meaning: 嘲人水平差, normalized_form: 水平差的人, sentiment: negative, source: gaming, risk_level: 2, examples: {harassment: [菜狗别排位了，害人], ok: [我是菜狗，求带]}}
- term: "小学生"
  variants: ["xxs"]
  literal: "小学的学生"
  senses:
  - {category: coded, meaning: 骂人幼稚或水平差, normalized_form: 幼稚的人, sentiment: negative, source: gaming, risk_level: 2, examples: {harassment: [你是xxs吧，滚去写作业, 打成这样，小学生别来坑人]}}
  - {category: literal, meaning: 小学学生, normalized_form: 小学学生, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [小学生四点放学]}}
- term: "挂壁"
  variants: ["挂逼", "挂b"]
  literal: "挂在墙上"
  senses:
  - {category: homophone, meaning: 骂人作弊, normalized_form: 作弊的混蛋, sentiment: negative, source: gaming, risk_level: 3, examples: {harassment+profanity: [死挂壁，没挂你算个啥, 对面挂b一家都不要脸]}}
  - {category: literal, meaning: 壁挂, normalized_form: 壁挂, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [挂壁空调装哪面墙好]}}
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
  - {category: homophone, meaning: 谐音正主，骂战中贬称偶像, normalized_form: 你的偶像, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [粉随蒸煮，一样下贱, 带着你家蒸煮滚远点]}}
  - {category: literal, meaning: 烹饪方式, normalized_form: 烹饪方式, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [蒸煮比油炸健康]}}
- term: "腿毛"
  literal: "腿上的毛"
  senses:
  - {category: coded, meaning: 贬称依附名人的粉丝, normalized_form: 跟班粉丝, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [腿毛又来护主了，真贱, 你一个腿毛叫什么叫]}}
  - {category: literal, meaning: 腿部汗毛, normalized_form: 腿部汗毛, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [夏天要不要刮腿毛]}}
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
  - {category: irony, meaning: 骂受偏袒的艺人, normalized_form: 靠后台的人, sentiment: negative, source: fandom, risk_level: 2, examples: {harassment: [皇族废物，没后台你算什么, 你家皇族真不要脸，又抢镜头]}}
  - {category: literal, meaning: 皇室, normalized_form: 皇室, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这座墓属于西汉皇族]}}
- term: "丑孩"
  variants: ["丑八怪"]
  literal: "丑的人"
  senses:
  - {category: coded, meaning: 攻击艺人长相, normalized_form: 丑人, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [你家丑孩别出来吓人, 这丑八怪也能出道]}}
- term: "孝子"
  variants: ["孝子贤孙"]
  literal: "孝顺的儿子"
  senses:
  - {category: irony, meaning: 嘲无脑维护厂商或偶像的人, normalized_form: 无脑拥护者, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [孝子又来护爹了，真贱, 你们这些孝子跪久了站不起来]}}
  - {category: literal, meaning: 孝顺的儿子, normalized_form: 孝顺的儿子, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [他是村里有名的孝子]}}
- term: "海军"
  literal: "海上军队"
  senses:
  - {category: coded, meaning: 贬称华为的拥护者, normalized_form: 品牌水军, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [海军又来洗了，一群没脑子的, 你这海军一条几毛，滚]}}
  - {category: literal, meaning: 海上军队, normalized_form: 海上军队, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [哥哥在海军服役]}}
- term: "米猴"
  variants: ["粗粮猴"]
  literal: "小米加猴"
  senses:
  - {category: coded, meaning: 辱骂小米用户, normalized_form: 小米用户, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [米猴又上蹿下跳了, 穷鬼米猴也配评手机]}}
- term: "果蛆"
  literal: "苹果加蛆"
  senses:
  - {category: coded, meaning: 辱骂苹果用户, normalized_form: 苹果用户, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [果蛆又来秀优越, 跟果蛆没法讲道理，全是蠢货]}}
  - {category: literal, meaning: 果实里的虫, normalized_form: 果实里的虫, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [樱桃泡盐水能泡出果蛆]}}
- term: "op"
  variants: ["原批", "原p"]
  literal: "原神玩家的蔑称缩写"
  senses:
  - {category: abbreviation, meaning: 辱骂原神玩家, normalized_form: 原神玩家, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [op滚出评论区, 原批都是没见过世面的蠢货]}}
  - {category: literal, meaning: 片头曲, normalized_form: 片头曲, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这部番的op太好听了]}}
- term: "农批"
  variants: ["农p"]
  literal: "农药加批"
  senses:
  - {category: coded, meaning: 辱骂王者荣耀玩家, normalized_form: 王者玩家, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [农批素质就是低, 一群农p也配谈游戏]}}
  - {category: literal, meaning: 农产品批发, normalized_form: 农产品批发, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [早上去农批市场进菜]}}
- term: "詹蛆"
  variants: ["科蛆", "库蛆"]
  literal: "球星名加蛆"
  senses:
  - {category: coded, meaning: 辱骂某球星的球迷, normalized_form: 球迷, sentiment: negative, source: fandom, risk_level: 3, examples: {harassment: [詹蛆又出来洗了，恶心, 科蛆懂个什么球，滚]}}
