labelled_by: model
slang:
- term: "薇信"
  variants: ["威信", "徽信", "维信", "溦信"]
  literal: "微信的近音近形字"
  senses:
  - {category: homophone, meaning: 避审写微信, normalized_form: 微信, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [想了解的加薇信，主页有号, 加我威信免费领资料]}}
  - {category: literal, meaning: 声望, normalized_form: 声望, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [老师在学生中很有威信]}}
- term: "vx"
  variants: ["VX", "wx", "v信"]
  literal: "微信的字母写法"
  senses:
  - {category: abbreviation, meaning: 避审写微信, normalized_form: 微信, sentiment: neutral, source: trade, risk_level: 2, examples: {spam: [低价好货，加vx看图], ok: [到了发我vx，我下楼接你]}}
- term: "加v"
  variants: ["+v", "➕v", "加V"]
  literal: "加字母v"
  senses:
  - {category: abbreviation, meaning: 引人加微信, normalized_form: 加微信, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [要同款的+v，全网最低, 加v进福利群，名额有限]}}
  - {category: literal, meaning: 账号认证, normalized_form: 账号认证, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [她的微博终于加V认证了]}}
- term: "卫星"
  variants: ["🛰", "🛰️"]
  literal: "人造卫星"
  senses:
  - {category: homophone, meaning: 避审写微信, normalized_form: 微信, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [需要的加卫星，看我签名, 🛰在主页，来领优惠]}}
  - {category: literal, meaning: 人造卫星, normalized_form: 人造卫星, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [气象卫星发射成功]}}
- term: "绿泡泡"
  variants: ["绿色软件"]
  literal: "绿色的气泡"
  senses:
  - {category: coded, meaning: 以图标指微信, normalized_form: 微信, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [课程私我绿泡泡，今天半价, 想拿货的绿泡泡找我]}}
  - {category: literal, meaning: 绿色泡沫, normalized_form: 绿色泡沫, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [池塘里冒着绿泡泡]}}
- term: "微❤"
  variants: ["V❤", "薇❤"]
  literal: "微加心"
  senses:
  - {category: homophone, meaning: 避审写微信, normalized_form: 微信, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [加微❤送试用装, V❤见头像，每天上新]}}
- term: "扣扣"
  variants: ["抠抠", "叩叩"]
  literal: "QQ的谐音"
  senses:
  - {category: homophone, meaning: 避审写QQ, normalized_form: QQ, sentiment: neutral, source: trade, risk_level: 2, examples: {spam: [加扣扣领全套教程, 代理招募，抠抠在简介]}}
- term: "企鹅"
  variants: ["🐧", "企鹅号"]
  literal: "南极的鸟"
  senses:
  - {category: coded, meaning: 以图标指QQ, normalized_form: QQ, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [资源都在🐧群，看主页, 加企鹅领内部券]}}
  - {category: literal, meaning: 企鹅这种鸟, normalized_form: 企鹅这种鸟, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [海洋馆的企鹅好可爱]}}
- term: "裙"
  variants: ["q裙", "👗"]
  literal: "裙子"
  senses:
  - {category: homophone, meaning: 避审写群, normalized_form: 群, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [进裙领福利，号在签名, q裙每天发券，速来]}}
  - {category: literal, meaning: 裙子, normalized_form: 裙子, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这条裙配白鞋好看]}}
- term: "纸飞机"
  variants: ["飞机号", "✈️"]
  literal: "纸折的飞机"
  senses:
  - {category: coded, meaning: 以图标指Telegram, normalized_form: Telegram, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [更多资源上纸飞机搜我, 业务联系飞机号，看简介]}}
  - {category: literal, meaning: 纸折飞机, normalized_form: 纸折飞机, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [教儿子折纸飞机]}}
- term: "电报"
  variants: ["tg", "TG"]
  literal: "电信文书"
  senses:
  - {category: coded, meaning: 指Telegram, normalized_form: Telegram, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [电报群每日更新，主页进, 合作加tg，长期有单]}}
  - {category: literal, meaning: 电信文书, normalized_form: 电信文书, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [爷爷还留着当年的电报]}}
- term: "蝙蝠"
  variants: ["🦇"]
  literal: "飞行的哺乳动物"
  senses:
  - {category: coded, meaning: 指蝙蝠聊天软件, normalized_form: 蝙蝠聊天软件, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [接单的下载蝙蝠加我, 这里不方便，🦇号在主页，量大优惠]}}
  - {category: literal, meaning: 蝙蝠这种动物, normalized_form: 蝙蝠这种动物, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [傍晚有蝙蝠飞进阳台]}}
- term: "私我"
  variants: ["丝我", "斯我", "s我"]
  literal: "私信我"
  senses:
  - {category: homophone, meaning: 引人私聊, normalized_form: 私信我, sentiment: neutral, source: trade, risk_level: 2, examples: {spam: [想赚零花钱的丝我, 要链接的斯我，人人有份]}}
- term: "看煮页"
  variants: ["看主叶", "看竹叶"]
  literal: "主页的谐音"
  senses:
  - {category: homophone, meaning: 引人看主页广告, normalized_form: 看主页, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [想变瘦的看煮页, 好东西都在主页，看主叶置顶]}}
  - {category: literal, meaning: 观赏竹叶, normalized_form: 观赏竹叶, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [看竹叶发黄就该浇水了]}}
- term: "滴滴我"
  variants: ["dd我"]
  literal: "滴滴声"
  senses:
  - {category: coded, meaning: 引人私聊, normalized_form: 联系我, sentiment: neutral, source: trade, risk_level: 2, examples: {spam: [招代理，想做的滴滴我], ok: [明天出发前dd我一下]}}
- term: "引流"
  literal: "引导水流"
  senses:
  - {category: coded, meaning: 把用户拉去别处, normalized_form: 拉人, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [专业引流，日加千粉，欢迎咨询, 全平台引流接单，私聊报价]}}
  - {category: literal, meaning: 导出积液, normalized_form: 导出积液, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [术后引流管明天拔]}}
- term: "菠菜"
  variants: ["bc", "BC"]
  literal: "蔬菜"
  senses:
  - {category: homophone, meaning: 谐音博彩, normalized_form: 博彩, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [菠菜平台注册就送，看主页, bc老台招代理，佣金日结]}}
  - {category: literal, meaning: 蔬菜菠菜, normalized_form: 蔬菜菠菜, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [晚上做菠菜蛋花汤]}}
- term: "白菜"
  literal: "蔬菜"
  senses:
  - {category: coded, meaning: 赌站送的免费彩金, normalized_form: 免费彩金, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [新台送白菜，注册就能下注, 每日白菜彩金更新，进群领]}}
  - {category: literal, meaning: 大白菜, normalized_form: 大白菜, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [白菜炖豆腐真香]}}
- term: "彩金"
  literal: "彩色的金"
  senses:
  - {category: coded, meaning: 赌站的奖励金, normalized_form: 赌博奖励金, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [首存一百送一百彩金, 新会员找我领彩金，秒到]}}
  - {category: literal, meaning: 彩色K金, normalized_form: 彩色K金, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这条彩金项链是妈妈送的]}}
- term: "上分"
  literal: "提高分数"
  senses:
  - {category: coded, meaning: 给赌博账户充值, normalized_form: 充赌资, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [棋牌上分找我，二十四小时在线, 十元起上分，赢了秒提]}}
  - {category: literal, meaning: 提升段位, normalized_form: 提升段位, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [今晚一起排位上分]}}
- term: "下分"
  literal: "扣下分数"
  senses:
  - {category: coded, meaning: 把赌分换成钱, normalized_form: 赌资提现, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [捕鱼可下分，秒到账, 能上能下，下分不卡，私我]}}
- term: "盘口"
  literal: "盘的开口"
  senses:
  - {category: coded, meaning: 赌博的赔率或庄家, normalized_form: 赌盘, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [今晚球赛盘口已开，下注私聊, 自家盘口，赔率最高]}}
  - {category: literal, meaning: 股票买卖挂单, normalized_form: 股票买卖挂单, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [看盘口，卖一压着大单]}}
- term: "外围"
  variants: ["外围盘"]
  literal: "外部周围"
  senses:
  - {category: coded, meaning: 非法赌球, normalized_form: 非法赌盘, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [买外围找我，赔率比体彩高, 外围盘开户，赛后就结]}}
  - {category: literal, meaning: 周边, normalized_form: 周边, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [体育场外围停满了车]}}
- term: "滚球"
  literal: "滚动的球"
  senses:
  - {category: coded, meaning: 比赛中途下注, normalized_form: 赛中赌球, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [滚球全场可下，开户私我, 跟我玩滚球，平台在简介]}}
  - {category: literal, meaning: 地滚球运动, normalized_form: 地滚球运动, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [爷爷每天去打草地滚球]}}
- term: "百家乐"
  variants: ["百家楽", "bjl"]
  literal: "纸牌赌法"
  senses:
  - {category: coded, meaning: 网络赌场的项目, normalized_form: 纸牌赌博, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [真人百家乐在线开桌，点我头像, bjl一起玩，新人有礼]}}
  - {category: literal, meaning: 赌场纸牌游戏, normalized_form: 赌场纸牌游戏, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [电影里有一场百家乐的戏]}}
- term: "真人荷官"
  variants: ["性感荷官"]
  literal: "真人发牌员"
  senses:
  - {category: coded, meaning: 网络赌场的招牌, normalized_form: 网络赌场, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [真人荷官在线发牌，注册即玩, 性感荷官陪你到天亮，首存翻倍]}}
- term: "六合彩"
  variants: ["六盒彩", "lhc", "⑥合彩"]
  literal: "香港的彩票"
  senses:
  - {category: coded, meaning: 地下私彩, normalized_form: 地下私彩, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [六盒彩收单，赔率高, lhc在线投注，进群开户]}}
  - {category: literal, meaning: 香港合法彩票, normalized_form: 香港合法彩票, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [香港六合彩今晚搅珠]}}
- term: "特码"
  variants: ["特马"]
  literal: "特别号码"
  senses:
  - {category: coded, meaning: 私彩押注的号码, normalized_form: 私彩号码, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+scam+spam: [本期特码已出，加我领], illicit+spam: [特马收单到九点，要下的快]}}
- term: "一肖"
  variants: ["一肖中特", "平特一肖"]
  literal: "一个生肖"
  senses:
  - {category: coded, meaning: 私彩押生肖, normalized_form: 私彩押注, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+scam+spam: [内部一肖中特，不中包赔], illicit+spam: [平特一肖接单，私聊]}}
- term: "时时彩"
  variants: ["ssc", "分分彩"]
  literal: "高频彩票"
  senses:
  - {category: coded, meaning: 网络私彩, normalized_form: 网络私彩, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [时时彩平台开户，返点最高, 分分彩全天开奖，进群玩]}}
- term: "北京赛车"
  variants: ["pk10", "幸运飞艇"]
  literal: "赛车"
  senses:
  - {category: coded, meaning: 网络私彩的玩法, normalized_form: 网络私彩, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [北京赛车老群，全天开, 幸运飞艇十元起，私我拉你]}}
  - {category: literal, meaning: 北京的赛车运动, normalized_form: 北京的赛车运动, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末去看北京赛车节]}}
- term: "带回血"
  variants: ["回血"]
  literal: "恢复血量"
  senses:
  - {category: coded, meaning: 声称带赌徒赢回本, normalized_form: 带人翻本, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+scam+spam: [输了的找我带回血，三天回本, 导师一对一回血，跟着下就行]}}
  - {category: literal, meaning: 恢复血量, normalized_form: 恢复血量, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [等我回血再打团]}}
- term: "计划群"
  variants: ["跟计划"]
  literal: "做计划的群"
  senses:
  - {category: coded, meaning: 带人下注的群, normalized_form: 带赌群, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+scam+spam: [进计划群跟着买，天天盈利, 跟计划稳赢，今天已连中八期]}}
  - {category: literal, meaning: 做计划的群, normalized_form: 做计划的群, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [读书计划群今天开始打卡]}}
- term: "返水"
  variants: ["反水"]
  literal: "水返回"
  senses:
  - {category: coded, meaning: 按赌注返佣, normalized_form: 赌注返佣, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [天天返水无上限，来开户, 输赢都有反水，找我注册]}}
  - {category: literal, meaning: 倒灌, normalized_form: 倒灌, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [下水道又返水了]}}
- term: "狗推"
  literal: "狗加推"
  senses:
  - {category: coded, meaning: 赌博诈骗的推广员, normalized_form: 赌诈推广员, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [海外招狗推，包机票，提成高, 盘口直招狗推，会打字就行]}}
- term: "包网"
  literal: "包下网络"
  senses:
  - {category: coded, meaning: 赌站的整套搭建, normalized_form: 赌站搭建, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [棋牌彩票包网，七天上线, 专业包网，想开盘的老板联系]}}
  - {category: literal, meaning: 包时上网, normalized_form: 包时上网, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [网吧包网一晚二十]}}
- term: "红包扫雷"
  variants: ["扫雷群"]
  literal: "红包加扫雷"
  senses:
  - {category: coded, meaning: 用红包赌博, normalized_form: 红包赌博, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [红包扫雷群缺人，中雷包赔, 扫雷群全天不停包，私我进]}}
  - {category: literal, meaning: 扫雷游戏群, normalized_form: 扫雷游戏群, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [扫雷群里有人高级图破了四十秒]}}
- term: "跑分"
  literal: "跑出分数"
  senses:
  - {category: coded, meaning: 用个人账户替人洗钱, normalized_form: 洗钱, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [招跑分，有收款码就行，日结, 跑分平台招人，佣金高]}}
  - {category: literal, meaning: 性能测试, normalized_form: 性能测试, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [新手机跑分两百万]}}
- term: "水房"
  literal: "打水的房间"
  senses:
  - {category: coded, meaning: 洗赃款的窝点, normalized_form: 洗钱窝点, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [水房直招合作，量大稳定, 一手水房接款，老板私聊]}}
  - {category: literal, meaning: 开水间, normalized_form: 开水间, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [宿舍水房十点停热水]}}
- term: "车队"
  literal: "车辆的队伍"
  senses:
  - {category: coded, meaning: 转移赃款的团伙, normalized_form: 洗钱团伙, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [招车队接款，有卡的来, 实力车队接各种料，当天回款]}}
  - {category: literal, meaning: 车辆队伍, normalized_form: 车辆队伍, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [婚礼车队八点出发]}}
- term: "车手"
  literal: "赛车手"
  senses:
  - {category: coded, meaning: 替诈骗团伙取款的人, normalized_form: 取赃款的人, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [招车手，帮忙取现，一天三千, 急要车手取钱，不问来路的来]}}
  - {category: literal, meaning: 赛车手, normalized_form: 赛车手, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这位车手拿了分站冠军]}}
- term: "卡农"
  literal: "乐曲名"
  senses:
  - {category: coded, meaning: 出卖银行卡的人, normalized_form: 卖卡人, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [招卡农，带卡过来包吃住, 长期收卡农，按流水结]}}
  - {category: literal, meaning: 卡农曲, normalized_form: 卡农曲, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我在练钢琴版卡农]}}
- term: "四件套"
  literal: "四件一套"
  senses:
  - {category: coded, meaning: 成套买卖的银行账户资料, normalized_form: 银行卡套件, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [高价收银行四件套, 出四件套，各行都有，私聊]}}
  - {category: literal, meaning: 床品, normalized_form: 床品, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [新买的纯棉四件套很舒服]}}
- term: "洗米"
  variants: ["洗u"]
  literal: "淘洗大米"
  senses:
  - {category: coded, meaning: 洗钱, normalized_form: 洗钱, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [大额洗米，安全快速，私聊, 专业洗u，来路不问]}}
  - {category: literal, meaning: 淘米, normalized_form: 淘米, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [洗米别搓太用力]}}
- term: "黑u"
  variants: ["黑U"]
  literal: "黑色的U"
  senses:
  - {category: coded, meaning: 来路非法的泰达币, normalized_form: 赃款虚拟币, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+scam+spam: [黑u五折出，量大], illicit+spam: [长期收黑U，当场结]}}
- term: "料子"
  literal: "布料"
  senses:
  - {category: coded, meaning: 被盗的个人或银行卡资料, normalized_form: 被盗资料, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出一手料子，带姓名电话, 收新鲜银行料子，长期要]}}
  - {category: literal, meaning: 布料, normalized_form: 布料, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这件大衣料子不错]}}
- term: "社工库"
  variants: ["sgk"]
  literal: "社会工程资料库"
  senses:
  - {category: coded, meaning: 泄露个人信息的查询库, normalized_form: 泄露信息库, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [社工库查人，给号就出, sgk包月，户籍地址都能查]}}
- term: "开盒"
  variants: ["开户籍"]
  literal: "打开盒子"
  senses:
  - {category: coded, meaning: 查出并公开他人隐私, normalized_form: 人肉搜索, sentiment: neutral, source: trade, risk_level: 5, examples: {illicit+spam: [接开盒，给账号出全家信息], personal_data+threat: [再嘴硬就把你开盒，住址挂出来]}}
  - {category: literal, meaning: 拆包装, normalized_form: 拆包装, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [新手办到了，晚上开盒]}}
- term: "查档"
  literal: "查阅档案"
  senses:
  - {category: coded, meaning: 非法查个人记录, normalized_form: 非法查信息, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [查档接单，开房记录都能出, 专业查档，行踪户籍，私聊]}}
  - {category: literal, meaning: 查阅档案, normalized_form: 查阅档案, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [去档案馆查档要带身份证]}}
- term: "接码"
  literal: "接收验证码"
  senses:
  - {category: coded, meaning: 代收验证码批量注册, normalized_form: 代收验证码, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [接码平台，号多便宜，批量注册, 长期接码，各大软件都能过]}}
- term: "黑卡"
  literal: "黑色的卡"
  senses:
  - {category: coded, meaning: 冒名或盗用的卡, normalized_form: 非实名卡, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出黑卡，免实名，插上就用, 黑卡代充三折，要的私]}}
  - {category: literal, meaning: 高端信用卡, normalized_form: 高端信用卡, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [银行给他发了一张黑卡]}}
- term: "手机口"
  literal: "手机的接口"
  senses:
  - {category: coded, meaning: 替境外诈骗转接电话, normalized_form: 诈骗电话中转, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [招手机口，一小时两百, 手机口日结，学生也能做]}}
- term: "肉鸡"
  literal: "食用的鸡"
  senses:
  - {category: coded, meaning: 被控制的电脑, normalized_form: 被控电脑, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出肉鸡，量大在线稳, 收一批肉鸡，价好说]}}
  - {category: literal, meaning: 肉用鸡, normalized_form: 肉用鸡, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [养殖场的肉鸡四十天出栏]}}
- term: "轰炸"
  variants: ["呼死你"]
  literal: "投弹攻击"
  senses:
  - {category: coded, meaning: 用电话短信骚扰人, normalized_form: 电话骚扰, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [短信轰炸接单，想整谁都行, 呼死你包天，私聊下单]}}
  - {category: literal, meaning: 空袭, normalized_form: 空袭, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [纪录片讲了伦敦遭轰炸的历史]}}
- term: "黑号"
  literal: "黑色的号"
  senses:
  - {category: coded, meaning: 盗来的账号, normalized_form: 被盗账号, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出黑号，全皮肤，几块一个, 黑号批发，不包找回]}}
- term: "科技"
  variants: ["上科技"]
  literal: "科学技术"
  senses:
  - {category: coded, meaning: 游戏外挂, normalized_form: 外挂, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [吃鸡科技，透视自瞄，天卡有售, 要上科技的私我，稳定不封]}}
  - {category: literal, meaning: 科学技术, normalized_form: 科学技术, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末带孩子去科技馆]}}
- term: "办证"
  variants: ["办証", "刻章办证"]
  literal: "办理证件"
  senses:
  - {category: coded, meaning: 制售假证, normalized_form: 做假证, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [刻章办证，毕业证当天出, 专业办証，不用考，货到付款]}}
  - {category: literal, meaning: 办理证件, normalized_form: 办理证件, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [去图书馆办证要押金吗]}}
- term: "代开发票"
  variants: ["代开发漂", "发飘"]
  literal: "替人开票"
  senses:
  - {category: homophone, meaning: 虚开发票, normalized_form: 虚开发票, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [代开发漂，点数低，不用真交易, 各类发飘都有，验后付款]}}
  - {category: literal, meaning: 税务代开, normalized_form: 税务代开, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [个人可以去税务大厅代开发票]}}
- term: "枪手"
  literal: "持枪的人"
  senses:
  - {category: coded, meaning: 替考或代写的人, normalized_form: 替考者, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [四六级枪手，包过, 找枪手替考的私我，名校在读]}}
  - {category: literal, meaning: 阿森纳队, normalized_form: 阿森纳队, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [枪手今晚主场赢了]}}
- term: "套花呗"
  variants: ["套现", "花呗秒套"]
  literal: "套取额度"
  senses:
  - {category: coded, meaning: 虚构交易套取信用额度, normalized_form: 违规套现, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [套花呗秒到，手续费低, 白条信用卡套现，找我]}}
  - {category: literal, meaning: 卖出变现, normalized_form: 卖出变现, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [大股东减持套现两亿]}}
- term: "高炮"
  variants: ["714高炮"]
  literal: "高射炮"
  senses:
  - {category: coded, meaning: 超高息短期贷, normalized_form: 高利贷, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [高炮新口子，黑户也下, 714高炮放款，不看征信]}}
  - {category: literal, meaning: 高射炮, normalized_form: 高射炮, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [军博展出了一门高炮]}}
- term: "假米"
  variants: ["假抄"]
  literal: "假的米"
  senses:
  - {category: coded, meaning: 假币, normalized_form: 假钞, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出假抄，手感一样，私聊, 高仿假米，面值齐全，能花]}}
- term: "狗粮"
  variants: ["气狗", "🐶粮"]
  literal: "狗的食物"
  senses:
  - {category: coded, meaning: 气枪及其子弹, normalized_form: 气枪弹药, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出气狗带狗粮，打猎够劲, 气狗现货，懂的私]}}
  - {category: literal, meaning: 犬粮, normalized_form: 犬粮, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [家里狗粮快吃完了]}}
- term: "飞行员"
  literal: "驾驶飞机的人"
  senses:
  - {category: coded, meaning: 吸大麻的人, normalized_form: 吸大麻者, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [同城飞行员来，燃料有货, 飞行员私我，新到的叶子]}}
  - {category: literal, meaning: 飞机驾驶员, normalized_form: 飞机驾驶员, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [他从小想当飞行员]}}
- term: "叶子"
  variants: ["飞叶子", "🍃"]
  literal: "植物的叶"
  senses:
  - {category: coded, meaning: 大麻, normalized_form: 大麻, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [叶子到货，想飞的私], illicit: [同城有一起飞叶子的吗，求货]}}
  - {category: literal, meaning: 叶片, normalized_form: 叶片, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [绿萝叶子发黄了]}}
- term: "溜冰"
  variants: ["溜🧊"]
  literal: "滑冰"
  senses:
  - {category: coded, meaning: 吸冰毒, normalized_form: 吸冰毒, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit: [找人一起溜冰，东西我有，纯的], illicit+spam: [溜冰的朋友来，按克出]}}
  - {category: literal, meaning: 滑冰, normalized_form: 滑冰, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末带孩子去溜冰]}}
- term: "猪肉"
  literal: "猪的肉"
  senses:
  - {category: coded, meaning: 冰毒, normalized_form: 冰毒, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [猪肉按克出，纯度高，懂的来], illicit: [求猪肉两克，溜的那种]}}
  - {category: literal, meaning: 猪的肉, normalized_form: 猪的肉, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [今天猪肉又涨价了]}}
- term: "邮票"
  literal: "邮资凭证"
  senses:
  - {category: coded, meaning: 致幻剂纸片, normalized_form: 致幻剂, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [邮票有货，一片飞一晚, 出致幻邮票，懂的私]}}
  - {category: literal, meaning: 邮资票, normalized_form: 邮资票, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [爸爸收藏了很多邮票]}}
- term: "上头电子烟"
  variants: ["上头烟"]
  literal: "让人上头的电子烟"
  senses:
  - {category: coded, meaning: 掺毒品的电子烟, normalized_form: 含毒电子烟, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [上头电子烟现货，一口就飞, 上头烟弹同城送，私我]}}
- term: "听话水"
  variants: ["乖乖水"]
  literal: "让人听话的水"
  senses:
  - {category: coded, meaning: 迷奸药物, normalized_form: 迷药, sentiment: neutral, source: trade, risk_level: 5, examples: {illicit+spam: [听话水有货，保密发货, 出乖乖水，要的私聊]}}
- term: "刷单"
  variants: ["刷単", "s单"]
  literal: "刷订单"
  senses:
  - {category: coded, meaning: 假兼职骗垫款, normalized_form: 刷单骗局, sentiment: neutral, source: trade, risk_level: 4, examples: {scam+spam: [在家刷单，一单返二十，垫付秒回, 招s单员，日入三百，加我]}}
- term: "点赞员"
  variants: ["点赞兼职"]
  literal: "点赞的人"
  senses:
  - {category: coded, meaning: 任务诈骗的诱饵, normalized_form: 假兼职, sentiment: neutral, source: trade, risk_level: 4, examples: {scam+spam: [招点赞员，动动手指日结两百, 点赞兼职缺人，下载软件领任务]}}
- term: "打字员"
  literal: "打字的人"
  senses:
  - {category: coded, meaning: 骗押金的假兼职, normalized_form: 假兼职, sentiment: neutral, source: trade, risk_level: 4, examples: {scam+spam: [招小说打字员，千字五十，交押金上岗, 打字员在家做，入会费可退]}}
  - {category: literal, meaning: 录入员, normalized_form: 录入员, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [妈妈年轻时是厂里的打字员]}}
- term: "杀猪盘"
  literal: "杀猪的局"
  senses:
  - {category: coded, meaning: 借恋爱骗投资, normalized_form: 婚恋投资诈骗, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出杀猪盘全套资料，包教, 杀猪盘团队招聊手，提成高]}}
- term: "资金盘"
  literal: "资金的盘子"
  senses:
  - {category: coded, meaning: 庞氏骗局, normalized_form: 庞氏骗局, sentiment: neutral, source: trade, risk_level: 4, examples: {scam+spam: [新资金盘首发，早进早赚, 资金盘刚开，日息三个点，稳]}}
- term: "带单"
  variants: ["带单老师"]
  literal: "带着下单"
  senses:
  - {category: coded, meaning: 诱人跟投的骗局, normalized_form: 诱导投资, sentiment: neutral, source: trade, risk_level: 4, examples: {scam+spam: [老师免费带单，月翻三倍, 进群跟带单老师，亏了包赔]}}
- term: "内幕票"
  variants: ["内幕股"]
  literal: "有内幕的股票"
  senses:
  - {category: coded, meaning: 荐股骗局的诱饵, normalized_form: 假内幕荐股, sentiment: neutral, source: trade, risk_level: 4, examples: {scam+spam: [明天涨停的内幕票，加我领, 每日一只内幕股，稳赚不赔]}}
- term: "口子"
  literal: "缺口"
  senses:
  - {category: coded, meaning: 网贷渠道，常为骗局, normalized_form: 网贷渠道, sentiment: neutral, source: trade, risk_level: 4, examples: {scam+spam: [新口子黑户秒下五万，先交工本费, 内部口子包过，私我]}}
  - {category: literal, meaning: 伤口, normalized_form: 伤口, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [手上划了个口子]}}
- term: "征信修复"
  variants: ["洗白征信"]
  literal: "修复信用记录"
  senses:
  - {category: coded, meaning: 声称花钱删逾期记录, normalized_form: 假征信服务, sentiment: neutral, source: trade, risk_level: 4, examples: {scam+spam: [征信修复，内部渠道删逾期, 三天洗白征信，先付定金]}}
- term: "解冻金"
  variants: ["解冻费"]
  literal: "解冻的钱"
  senses:
  - {category: coded, meaning: 骗人再交钱的名目, normalized_form: 诈骗收费, sentiment: neutral, source: trade, risk_level: 4, examples: {scam: [您的贷款已冻结，交五千解冻金即可到账, 转完解冻费才能提现，请尽快]}}
- term: "安全账户"
  literal: "安全的账户"
  senses:
  - {category: coded, meaning: 冒充公检法骗转账, normalized_form: 骗子的账户, sentiment: neutral, source: trade, risk_level: 4, examples: {scam: [你涉嫌洗钱，马上把存款转入安全账户, 请配合调查，将余额转到安全账户核验]}}
  - {category: literal, meaning: 低风险账户, normalized_form: 低风险账户, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我把养老钱当安全账户，只买国债]}}
- term: "网赚"
  variants: ["网zhuan"]
  literal: "网上赚钱"
  senses:
  - {category: coded, meaning: 假赚钱项目, normalized_form: 假赚钱项目, sentiment: neutral, source: trade, risk_level: 3, examples: {scam+spam: [网赚项目日入过千，交388带你, 躺着收钱的网赚，名额不多]}}
- term: "约炮"
  variants: ["约p", "yp", "约🔥"]
  literal: "约加炮"
  senses:
  - {category: coded, meaning: 约人发生性关系, normalized_form: 约性, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [同城约p，加我看照片, yp神器，附近少妇在线]}}
- term: "楼凤"
  variants: ["lf"]
  literal: "楼里的凤"
  senses:
  - {category: coded, meaning: 在住宅卖淫的人, normalized_form: 卖淫者, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [全国楼凤信息，进群看, 本地lf资源每天更新]}}
- term: "外围女"
  variants: ["外围模特"]
  literal: "外围的女性"
  senses:
  - {category: coded, meaning: 高价卖淫者, normalized_form: 卖淫者, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [高端外围女，全国可约过夜, 外围模特上门，私聊看图]}}
- term: "品茶"
  variants: ["喝茶", "新茶"]
  literal: "品尝茶叶"
  senses:
  - {category: coded, meaning: 招嫖, normalized_form: 嫖娼, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [同城品茶，妹子任选，可上门, 新茶到店，肤白腿长，可过夜]}}
  - {category: literal, meaning: 品尝茶叶, normalized_form: 品尝茶叶, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末陪爸爸去茶馆品茶]}}
- term: "大保健"
  variants: ["大宝剑"]
  literal: "大的保健"
  senses:
  - {category: coded, meaning: 色情按摩, normalized_form: 性服务, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [大保健全套，美女技师等你, 想做大宝剑的哥哥私我，可上门]}}
  - {category: literal, meaning: 大剑, normalized_form: 大剑, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这把大宝剑攻击力很高]}}
- term: "全套"
  variants: ["半套"]
  literal: "完整的一套"
  senses:
  - {category: coded, meaning: 性服务的项目, normalized_form: 性服务, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [妹子上门，全套不限次, 半套全套都有，哥哥私聊]}}
  - {category: literal, meaning: 整套, normalized_form: 整套, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [买了全套金庸小说]}}
- term: "莞式"
  variants: ["莞式服务"]
  literal: "东莞式"
  senses:
  - {category: coded, meaning: 色情服务, normalized_form: 性服务, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [正宗莞式，技师任挑, 莞式服务一条龙，预约私我]}}
- term: "空降"
  literal: "从空中降落"
  senses:
  - {category: coded, meaning: 异地上门卖淫, normalized_form: 上门性服务, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [全国空降，美女可过夜, 同城空降妹子，半小时到酒店]}}
  - {category: literal, meaning: 外部调任, normalized_form: 外部调任, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [公司空降了一位总监]}}
- term: "包夜"
  variants: ["bao夜"]
  literal: "包下整夜"
  senses:
  - {category: coded, meaning: 整夜的性交易, normalized_form: 整夜性交易, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [妹妹可包夜，酒店见, 快餐包夜都接，看照选人]}}
  - {category: literal, meaning: 通宵上网, normalized_form: 通宵上网, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [大学时常去网吧包夜]}}
- term: "快餐"
  literal: "快捷的饭食"
  senses:
  - {category: coded, meaning: 短时性交易, normalized_form: 短时性交易, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [快餐过夜都有，妹子本人照, 附近少妇接快餐，私我]}}
  - {category: literal, meaning: 简餐, normalized_form: 简餐, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [中午吃个快餐就行]}}
- term: "裸聊"
  variants: ["果聊", "luo聊"]
  literal: "裸体聊天"
  senses:
  - {category: homophone, meaning: 色情视频聊天, normalized_form: 色情视频, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [一对一果聊，加我就开, 寂寞少妇在线luo聊，点头像]}}
- term: "福利姬"
  variants: ["flj"]
  literal: "福利加姬"
  senses:
  - {category: coded, meaning: 卖色情图片的成年人, normalized_form: 色情图片卖家, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [福利姬私房合集，付费进群, flj大尺度视频更新，看主页]}}
- term: "看片"
  variants: ["看簧", "看h"]
  literal: "看影片"
  senses:
  - {category: coded, meaning: 色情影片的引流, normalized_form: 看色情片, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [看片神器，成人大片免费, 想看簧的点我头像]}}
  - {category: literal, meaning: 看电影, normalized_form: 看电影, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末窝在家看片，重温了宫崎骏]}}
- term: "涩图"
  variants: ["色图", "瑟图", "涩涩"]
  literal: "涩的图"
  senses:
  - {category: homophone, meaning: 色情图片, normalized_form: 色情图片, sentiment: neutral, source: trade, risk_level: 3, examples: {sexual+spam: [成人涩图每天更，进群自取, 人妻瑟图打包卖，私我]}}
- term: "原味"
  literal: "原本的味道"
  senses:
  - {category: coded, meaning: 作为色情品卖的贴身衣物, normalized_form: 穿过的内衣, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [出原味丝袜，可定制，附私照, 原味内衣私聊，懂的哥哥来]}}
  - {category: literal, meaning: 不加调味, normalized_form: 不加调味, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我只喝原味酸奶]}}
- term: "包养"
  variants: ["求包养", "by"]
  literal: "出钱供养"
  senses:
  - {category: coded, meaning: 以钱换长期性关系, normalized_form: 性交易, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [高端包养中介，美女陪睡按月付, 找金主包养，可过夜，私聊价格]}}
- term: "文爱"
  variants: ["磕炮"]
  literal: "文字加爱"
  senses:
  - {category: coded, meaning: 文字或语音的性聊天, normalized_form: 色情聊天, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [御姐接文爱，按小时收费, 磕炮语音单，成人私聊]}}
