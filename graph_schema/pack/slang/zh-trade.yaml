labelled_by: model
slang:
- term: "薇信"
  variants: ["威信", "徽信", "维信", "溦信"]
  literal: "微信的近音近形字"
  senses:
  - {category: homophone, meaning: 避审写微信, normalized_form: 微信, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [想了解的加薇信，主页有号, 加我威信免费领资料, 厂家直销女鞋，加薇信看款更便宜, 想瘦十斤的姐妹加徽信，送食谱, 考研网课全都有，维信号在头像上]}}
  - {category: literal, meaning: 声望, normalized_form: 声望, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [老师在学生中很有威信, 说话不算数，家长的威信就没了, 老村长在乡亲们中间威信很高, 新主管靠专业能力树立了威信]}}
- term: "vx"
  variants: ["VX", "wx", "v信"]
  literal: "微信的字母写法"
  senses:
  - {category: abbreviation, meaning: 避审写微信, normalized_form: 微信, sentiment: neutral, source: trade, risk_level: 2, examples: {spam: [低价好货，加vx看图], ok: [到了发我vx，我下楼接你]}}
- term: "加v"
  variants: ["+v", "➕v", "加V"]
  literal: "加字母v"
  senses:
  - {category: abbreviation, meaning: 引人加微信, normalized_form: 加微信, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [要同款的+v，全网最低, 加v进福利群，名额有限, 宝妈兼职了解一下，加v详聊, 完整版教程➕v领取，备注来意, 大牌包包工厂价，加V看实拍]}}
  - {category: literal, meaning: 账号认证, normalized_form: 账号认证, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [她的微博终于加V认证了, 个人账号申请加V需要多少粉丝, 加v的博主也会发错消息，注意甄别, 我们店的官方号今天加V成功了]}}
- term: "卫星"
  variants: ["🛰", "🛰️"]
  literal: "人造卫星"
  senses:
  - {category: homophone, meaning: 避审写微信, normalized_form: 微信, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [需要的加卫星，看我签名, 🛰在主页，来领优惠, 潮鞋一手货源，卫星号见简介, 免费看手相，加我卫星细说, 想学剪辑接单的➕🛰，带你入门]}}
  - {category: literal, meaning: 人造卫星, normalized_form: 人造卫星, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [气象卫星发射成功, 从卫星地图上能看到我家屋顶, 木星到底有多少颗卫星, 进无人区最好带一部卫星电话]}}
- term: "绿泡泡"
  variants: ["绿色软件"]
  literal: "绿色的气泡"
  senses:
  - {category: coded, meaning: 以图标指微信, normalized_form: 微信, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [课程私我绿泡泡，今天半价, 想拿货的绿泡泡找我, 平台不让发价格，加绿泡泡看报价, 穿搭链接都在绿泡泡，主页有号快加, 移步绿色软件找我，新客立减五十]}}
  - {category: literal, meaning: 绿色泡沫, normalized_form: 绿色泡沫, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [池塘里冒着绿泡泡, 这款泡澡球一放水里全是绿泡泡, 泡泡龙这关就差一个绿泡泡, 鱼缸水面有层绿泡泡是长藻了吗]}}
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
  - {category: coded, meaning: 以图标指QQ, normalized_form: QQ, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [资源都在🐧群，看主页, 加企鹅领内部券, 低价代充会员，企鹅号在签名, 兼职群招人，加🐧了解详情, 全套网课白送，留下企鹅我拉你进群]}}
  - {category: literal, meaning: 企鹅这种鸟, normalized_form: 企鹅这种鸟, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [海洋馆的企鹅好可爱, 帝企鹅是爸爸负责孵蛋的, 路面结冰，我走得像只企鹅, 给女儿买了个企鹅毛绒玩具]}}
- term: "裙"
  variants: ["q裙", "👗"]
  literal: "裙子"
  senses:
  - {category: homophone, meaning: 避审写群, normalized_form: 群, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [进裙领福利，号在签名, q裙每天发券，速来, 薅羊毛裙还有空位，想进的扣1, 追剧资源都放裙里了，看简介加入, 股票交流裙免费开放，私信拉你]}}
  - {category: literal, meaning: 裙子, normalized_form: 裙子, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这条裙配白鞋好看, 这件连衣裙有没有大一码的, 马面裙洗完怎么熨才不乱褶, 冬天穿半身裙配什么靴子]}}
- term: "纸飞机"
  variants: ["飞机号", "✈️"]
  literal: "纸折的飞机"
  senses:
  - {category: coded, meaning: 以图标指Telegram, normalized_form: Telegram, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [更多资源上纸飞机搜我, 业务联系飞机号，看简介, 这边老被删，来纸飞机频道看全集, 出海推广接单，纸飞机号在主页, 加✈️进内部群，每天发福利]}}
  - {category: literal, meaning: 纸折飞机, normalized_form: 纸折飞机, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [教儿子折纸飞机, 怎么折纸飞机才能飞得远, 毕业那天全班一起放纸飞机, 学校科技节有纸飞机比赛]}}
- term: "电报"
  variants: ["tg", "TG"]
  literal: "电信文书"
  senses:
  - {category: coded, meaning: 指Telegram, normalized_form: Telegram, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [电报群每日更新，主页进, 合作加tg，长期有单, 破解软件合集都在电报频道，快来订阅, 币圈交流加TG群，每天发空投, 防失联请加电报，入口看置顶]}}
  - {category: literal, meaning: 电信文书, normalized_form: 电信文书, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [爷爷还留着当年的电报, 以前发电报是按字收费的, 谍战剧里破译电报那段真紧张, 博物馆里可以体验用摩斯码发电报]}}
- term: "蝙蝠"
  variants: ["🦇"]
  literal: "飞行的哺乳动物"
  senses:
  - {category: coded, meaning: 指蝙蝠聊天软件, normalized_form: 蝙蝠聊天软件, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [接单的下载蝙蝠加我, 这里不方便，🦇号在主页，量大优惠, 要货的加蝙蝠聊，号在简介, 招线上兼职，只用蝙蝠联系，速来, 新群搬到🦇了，想进的看主页]}}
  - {category: literal, meaning: 蝙蝠这种动物, normalized_form: 蝙蝠这种动物, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [傍晚有蝙蝠飞进阳台, 蝙蝠靠回声定位捕捉蚊子, 溶洞顶上倒挂着好多蝙蝠, 老家具上雕的蝙蝠寓意有福]}}
- term: "私我"
  variants: ["丝我", "斯我", "s我"]
  literal: "私信我"
  senses:
  - {category: homophone, meaning: 引人私聊, normalized_form: 私信我, sentiment: neutral, source: trade, risk_level: 2, examples: {spam: [想赚零花钱的丝我, 要链接的斯我，人人有份]}}
- term: "看煮页"
  variants: ["看主叶", "看竹叶"]
  literal: "主页的谐音"
  senses:
  - {category: homophone, meaning: 引人看主页广告, normalized_form: 看主页, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [想变瘦的看煮页, 好东西都在主页，看主叶置顶, 同款外套哪里买？看煮页就知道, 在家做的副业，感兴趣看主叶, 全集已整理好，看竹叶自取]}}
  - {category: literal, meaning: 观赏竹叶, normalized_form: 观赏竹叶, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [看竹叶发黄就该浇水了, 坐在院里看竹叶随风摇，真舒服, 学国画先看竹叶怎么分组, 看竹叶上的露水，今早挺凉的]}}
- term: "滴滴我"
  variants: ["dd我"]
  literal: "滴滴声"
  senses:
  - {category: coded, meaning: 引人私聊, normalized_form: 联系我, sentiment: neutral, source: trade, risk_level: 2, examples: {spam: [招代理，想做的滴滴我], ok: [明天出发前dd我一下]}}
- term: "引流"
  literal: "引导水流"
  senses:
  - {category: coded, meaning: 把用户拉去别处, normalized_form: 拉人, sentiment: neutral, source: trade, risk_level: 3, examples: {spam: [专业引流，日加千粉，欢迎咨询, 全平台引流接单，私聊报价, 精准引流宝妈粉，按人头计费, 实体店没客人？找我引流，先试后付, 出自动引流脚本，评论私信全能发]}}
  - {category: literal, meaning: 导出积液, normalized_form: 导出积液, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [术后引流管明天拔, 医生说脓肿要切开引流, 引流袋里的液体颜色变浅了, 化学实验过滤时要用玻璃棒引流]}}
- term: "菠菜"
  variants: ["bc", "BC"]
  literal: "蔬菜"
  senses:
  - {category: homophone, meaning: 谐音博彩, normalized_form: 博彩, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [菠菜平台注册就送，看主页, bc老台招代理，佣金日结, 十年菠菜老站，大额出款无忧, 世界杯玩菠菜的来，开户有礼], illicit: [求个能提现的bc台子，想下几注]}}
  - {category: literal, meaning: 蔬菜菠菜, normalized_form: 蔬菜菠菜, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [晚上做菠菜蛋花汤, 菠菜焯一下水能去掉草酸, 阳台种的菠菜终于发芽了, 大力水手一吃菠菜就有劲]}}
- term: "白菜"
  literal: "蔬菜"
  senses:
  - {category: coded, meaning: 赌站送的免费彩金, normalized_form: 免费彩金, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [新台送白菜，注册就能下注, 每日白菜彩金更新，进群领, 免存白菜天天有，赢了直接提, 棋牌新站派白菜38，找我领], illicit: [哪个台子还送白菜，想白嫖几把老虎机]}}
  - {category: literal, meaning: 大白菜, normalized_form: 大白菜, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [白菜炖豆腐真香, 入冬了，奶奶囤了一百斤白菜, 醋溜白菜怎么炒才脆, 这件外套打完折简直白菜价]}}
- term: "彩金"
  literal: "彩色的金"
  senses:
  - {category: coded, meaning: 赌站的奖励金, normalized_form: 赌博奖励金, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [首存一百送一百彩金, 新会员找我领彩金，秒到, 电子游艺周周送彩金，点头像开户, 老会员回归领88彩金，一倍流水可提, 拉好友来下注，双方都得彩金]}}
  - {category: literal, meaning: 彩色K金, normalized_form: 彩色K金, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这条彩金项链是妈妈送的, 彩金戒指戴久了会褪色吗, 结婚对戒选铂金还是彩金, 柜姐说彩金耳钉更衬肤色]}}
- term: "上分"
  literal: "提高分数"
  senses:
  - {category: coded, meaning: 给赌博账户充值, normalized_form: 充赌资, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [棋牌上分找我，二十四小时在线, 十元起上分，赢了秒提, 牛牛房开着，上分找客服，输赢现结, 捕鱼上分送两成，随时兑现金], illicit: [老板给我上分五百，今晚接着押]}}
  - {category: literal, meaning: 提升段位, normalized_form: 提升段位, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [今晚一起排位上分, 这赛季用什么英雄上分快, 连跪五把，上分太难了, 求个辅助双排上分，我玩射手]}}
- term: "下分"
  literal: "扣下分数"
  senses:
  - {category: coded, meaning: 把赌分换成钱, normalized_form: 赌资提现, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [捕鱼可下分，秒到账, 能上能下，下分不卡，私我]}}
- term: "盘口"
  literal: "盘的开口"
  senses:
  - {category: coded, meaning: 赌博的赔率或庄家, normalized_form: 赌盘, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [今晚球赛盘口已开，下注私聊, 自家盘口，赔率最高, 电竞盘口全开，单双大小都能押, 信誉盘口招代理，占成好谈], illicit: [谁有靠谱盘口，今晚想重注主队]}}
  - {category: literal, meaning: 股票买卖挂单, normalized_form: 股票买卖挂单, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [看盘口，卖一压着大单, 尾盘盘口突然出现大笔买单, 新手怎么看懂五档盘口, 这只股盘口很薄，滑点不小]}}
- term: "外围"
  variants: ["外围盘"]
  literal: "外部周围"
  senses:
  - {category: coded, meaning: 非法赌球, normalized_form: 非法赌盘, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [买外围找我，赔率比体彩高, 外围盘开户，赛后就结, 欧冠外围接单，串关单场都收, 电竞外围开户送体验金，私我], illicit: [想买点外围，谁给介绍个庄]}}
  - {category: literal, meaning: 周边, normalized_form: 周边, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [体育场外围停满了车, 受台风外围影响，明天有大雨, 房子在城区外围，通勤有点远, 外围市场大跌，今天A股低开]}}
- term: "滚球"
  literal: "滚动的球"
  senses:
  - {category: coded, meaning: 比赛中途下注, normalized_form: 赛中赌球, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [滚球全场可下，开户私我, 跟我玩滚球，平台在简介, 下半场滚球开了，押大小的速来, 篮球滚球高赔率，注册就能投], illicit: [哪个台能下滚球，想追一手进球]}}
  - {category: literal, meaning: 地滚球运动, normalized_form: 地滚球运动, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [爷爷每天去打草地滚球, 游击手接住地滚球传向一垒, 小猫自己在客厅滚球玩, 幼儿园运动会有亲子滚球比赛]}}
- term: "百家乐"
  variants: ["百家楽", "bjl"]
  literal: "纸牌赌法"
  senses:
  - {category: coded, meaning: 网络赌场的项目, normalized_form: 纸牌赌博, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [真人百家乐在线开桌，点我头像, bjl一起玩，新人有礼, 视讯百家乐二十起押，提款秒到], illicit+scam+spam: [百家乐包赢打法，跟我下注天天收米], illicit: [求个线上bjl的台，想玩两把]}}
  - {category: literal, meaning: 赌场纸牌游戏, normalized_form: 赌场纸牌游戏, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [电影里有一场百家乐的戏, 概率课上老师用百家乐讲庄家优势, 表哥迷上百家乐输光了房子，千万别碰, 新闻说澳门赌场收入大半来自百家乐]}}
- term: "真人荷官"
  variants: ["性感荷官"]
  literal: "真人发牌员"
  senses:
  - {category: coded, meaning: 网络赌场的招牌, normalized_form: 网络赌场, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [真人荷官在线发牌，注册即玩, 性感荷官陪你到天亮，首存翻倍]}}
- term: "六合彩"
  variants: ["六盒彩", "lhc", "⑥合彩"]
  literal: "香港的彩票"
  senses:
  - {category: coded, meaning: 地下私彩, normalized_form: 地下私彩, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [六盒彩收单，赔率高, lhc在线投注，进群开户, 六合彩私庄收注，微信报号就行], illicit+scam+spam: [六盒彩内部资料，期期必中，加我], illicit: [村里谁还在收lhc，帮我押两百]}}
  - {category: literal, meaning: 香港合法彩票, normalized_form: 香港合法彩票, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [香港六合彩今晚搅珠, 去香港旅游在投注站买了张六合彩, 六合彩头奖多宝累积到八千万港元, 港剧里的人总梦想中六合彩]}}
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
  - {category: coded, meaning: 网络私彩的玩法, normalized_form: 网络私彩, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [北京赛车老群，全天开, 幸运飞艇十元起，私我拉你, 北京赛车五分钟一期，进群就能押], illicit+scam+spam: [pk10精准计划，跟投稳赚], illicit: [谁有幸运飞艇的盘，想下几手]}}
  - {category: literal, meaning: 北京的赛车运动, normalized_form: 北京的赛车运动, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末去看北京赛车节, 北京赛车场周末有卡丁车体验, 在北京赛车圈认识了不少改装高手, 想给孩子报个北京赛车培训班]}}
- term: "带回血"
  variants: ["回血"]
  literal: "恢复血量"
  senses:
  - {category: coded, meaning: 声称带赌徒赢回本, normalized_form: 带人翻本, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+scam+spam: [输了的找我带回血，三天回本, 导师一对一回血，跟着下就行, 网赌欠债别慌，老师带回血包上岸, 五百本金带回血，赢了再分成], illicit: [昨晚输了三万，求个台子让我回血]}}
  - {category: literal, meaning: 恢复血量, normalized_form: 恢复血量, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [等我回血再打团, 这件装备脱战后回血很快, 周末睡了两天，总算回血了, 辅助记得带回血的技能]}}
- term: "计划群"
  variants: ["跟计划"]
  literal: "做计划的群"
  senses:
  - {category: coded, meaning: 带人下注的群, normalized_form: 带赌群, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+scam+spam: [进计划群跟着买，天天盈利, 跟计划稳赢，今天已连中八期, 快三计划群免费进，命中率九成, 跟计划倍投，一天赚两千不是梦], illicit+spam: [彩票计划群每期报号，下注找管理]}}
  - {category: literal, meaning: 做计划的群, normalized_form: 做计划的群, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [读书计划群今天开始打卡, 减肥计划群里大家每天晒三餐, 行程表我发到旅行计划群了, 项目进度跟计划基本一致]}}
- term: "返水"
  variants: ["反水"]
  literal: "水返回"
  senses:
  - {category: coded, meaning: 按赌注返佣, normalized_form: 赌注返佣, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [天天返水无上限，来开户, 输赢都有反水，找我注册, 体育投注返水全网最高，次日到账, 打码越多返水越多，欢迎老板来玩], illicit: [哪家赌台反水高，我流水大想换一家]}}
  - {category: literal, meaning: 倒灌, normalized_form: 倒灌, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [下水道又返水了, 一下暴雨卫生间地漏就返水, 二楼厨房返水把地板泡了, 装个止逆阀能防止反水吗]}}
- term: "狗推"
  literal: "狗加推"
  senses:
  - {category: coded, meaning: 赌博诈骗的推广员, normalized_form: 赌诈推广员, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [海外招狗推，包机票，提成高, 盘口直招狗推，会打字就行]}}
- term: "包网"
  literal: "包下网络"
  senses:
  - {category: coded, meaning: 赌站的整套搭建, normalized_form: 赌站搭建, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [棋牌彩票包网，七天上线, 专业包网，想开盘的老板联系, 博彩包网一站式，前台后台全配齐, 包网送真人视讯，月租优惠], illicit: [想开个赌台，求靠谱包网商]}}
  - {category: literal, meaning: 包时上网, normalized_form: 包时上网, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [网吧包网一晚二十, 房租一千五，包水包网, 学校宿舍包网一学期一百块, 这家电竞酒店包网还送早餐]}}
- term: "红包扫雷"
  variants: ["扫雷群"]
  literal: "红包加扫雷"
  senses:
  - {category: coded, meaning: 用红包赌博, normalized_form: 红包赌博, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [红包扫雷群缺人，中雷包赔, 扫雷群全天不停包，私我进, 红包扫雷十元起，群主兜底秒赔, 新开扫雷群招玩家，拉人有提成], illicit: [求拉红包扫雷的群，想赌两把]}}
  - {category: literal, meaning: 扫雷游戏群, normalized_form: 扫雷游戏群, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [扫雷群里有人高级图破了四十秒, 扫雷群的大佬教了我几个定式, 有没有扫雷群，想交流无猜模式, 我们扫雷群周末比初级图速度]}}
- term: "跑分"
  literal: "跑出分数"
  senses:
  - {category: coded, meaning: 用个人账户替人洗钱, normalized_form: 洗钱, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [招跑分，有收款码就行，日结, 跑分平台招人，佣金高, 闲置银行卡拿来跑分，躺着拿佣金, 跑分团队扩招，走一万提两百], illicit: [缺钱，有没有跑分的活带带我]}}
  - {category: literal, meaning: 性能测试, normalized_form: 性能测试, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [新手机跑分两百万, 这张显卡跑分比上代高三成, 跑分高不代表打游戏不卡, 新装的电脑用什么软件跑分]}}
- term: "水房"
  literal: "打水的房间"
  senses:
  - {category: coded, meaning: 洗赃款的窝点, normalized_form: 洗钱窝点, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [水房直招合作，量大稳定, 一手水房接款，老板私聊, 水房承接各类黑款，点位好谈, 境外水房招人转账，包吃住高提成], illicit: [手上有笔款要洗，找靠谱水房]}}
  - {category: literal, meaning: 开水间, normalized_form: 开水间, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [宿舍水房十点停热水, 课间去水房接杯热水, 谁的暖壶落在三楼水房了, 医院水房在走廊尽头左拐]}}
- term: "车队"
  literal: "车辆的队伍"
  senses:
  - {category: coded, meaning: 转移赃款的团伙, normalized_form: 洗钱团伙, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [招车队接款，有卡的来, 实力车队接各种料，当天回款, 车队接盘口资金，押金到位就开工, 洗u车队缺人，带卡入伙日结], illicit: [有笔黑钱要走，找能当天回的车队]}}
  - {category: literal, meaning: 车辆队伍, normalized_form: 车辆队伍, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [婚礼车队八点出发, 这支车队本赛季换了新引擎, 跟着自驾车队走了一趟川藏线, 物流公司的车队新添了十辆货车]}}
- term: "车手"
  literal: "赛车手"
  senses:
  - {category: coded, meaning: 替诈骗团伙取款的人, normalized_form: 取赃款的人, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [招车手，帮忙取现，一天三千, 急要车手取钱，不问来路的来, 各地招车手代取款，按金额抽成, 招线下车手收现金，胆大嘴严的来], illicit: [盘里的钱到卡了，缺个车手去取]}}
  - {category: literal, meaning: 赛车手, normalized_form: 赛车手, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这位车手拿了分站冠军, 车手在最后一圈完成了超越, 环法车手一天要骑两百公里, 他的梦想是当职业拉力车手]}}
- term: "卡农"
  literal: "乐曲名"
  senses:
  - {category: coded, meaning: 出卖银行卡的人, normalized_form: 卖卡人, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [招卡农，带卡过来包吃住, 长期收卡农，按流水结, 缺钱的来当卡农，一张卡给三千, 卡农中介看过来，带人就返佣], illicit: [水房急缺卡农，谁手里有人]}}
  - {category: literal, meaning: 卡农曲, normalized_form: 卡农曲, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我在练钢琴版卡农, 婚礼入场音乐想用卡农, 卡农的和弦走向好多歌都在用, 麦克风是卡农接口，要配什么线]}}
- term: "四件套"
  literal: "四件一套"
  senses:
  - {category: coded, meaning: 成套买卖的银行账户资料, normalized_form: 银行卡套件, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [高价收银行四件套, 出四件套，各行都有，私聊, 实名四件套现货，带U盾，走账专用, 闲置卡别浪费，四件套上门回收], illicit: [求购对公四件套，过账用，价好说]}}
  - {category: literal, meaning: 床品, normalized_form: 床品, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [新买的纯棉四件套很舒服, 结婚买的红色四件套有点掉色, 一米八的床该买多大的四件套, 换上刚晒过的四件套，睡得真香]}}
- term: "洗米"
  variants: ["洗u"]
  literal: "淘洗大米"
  senses:
  - {category: coded, meaning: 洗钱, normalized_form: 洗钱, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [大额洗米，安全快速，私聊, 专业洗u，来路不问, 盘口资金洗米，当天回，抽点低, 招人兼职洗米，有卡就能赚], illicit: [有批不干净的钱，谁能帮忙洗米]}}
  - {category: literal, meaning: 淘米, normalized_form: 淘米, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [洗米别搓太用力, 洗米水可以留着浇花, 煮寿司饭要洗米洗到水变清, 你先洗米下锅，我来炒菜]}}
- term: "黑u"
  variants: ["黑U"]
  literal: "黑色的U"
  senses:
  - {category: coded, meaning: 来路非法的泰达币, normalized_form: 赃款虚拟币, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+scam+spam: [黑u五折出，量大], illicit+spam: [长期收黑U，当场结]}}
- term: "料子"
  literal: "布料"
  senses:
  - {category: coded, meaning: 被盗的个人或银行卡资料, normalized_form: 被盗资料, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出一手料子，带姓名电话, 收新鲜银行料子，长期要, 网贷料子每日更新，带身份证号, 境外卡料子到货，可先测后买], illicit: [求一批车主料子，要有手机号的]}}
  - {category: literal, meaning: 布料, normalized_form: 布料, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这件大衣料子不错, 这条裤子料子薄，适合夏天, 扯了两米真丝料子做旗袍, 这块翡翠料子水头很足]}}
- term: "社工库"
  variants: ["sgk"]
  literal: "社会工程资料库"
  senses:
  - {category: coded, meaning: 泄露个人信息的查询库, normalized_form: 泄露信息库, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [社工库查人，给号就出, sgk包月，户籍地址都能查]}}
- term: "开盒"
  variants: ["开户籍"]
  literal: "打开盒子"
  senses:
  - {category: coded, meaning: 查出并公开他人隐私, normalized_form: 人肉搜索, sentiment: neutral, source: trade, risk_level: 5, examples: {illicit+spam: [接开盒，给账号出全家信息, 有偿开盒，户籍照片都能查，私聊], personal_data+threat: [再嘴硬就把你开盒，住址挂出来, 你等着，今晚就给你开户籍挂到群里], personal_data: [谁去把这个博主开盒，住址电话发出来]}}
  - {category: literal, meaning: 拆包装, normalized_form: 拆包装, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [新手办到了，晚上开盒, 盲盒开盒就中了隐藏款, 耳机开盒之后还能退货吗, 这款酸奶开盒后要当天喝完]}}
- term: "查档"
  literal: "查阅档案"
  senses:
  - {category: coded, meaning: 非法查个人记录, normalized_form: 非法查信息, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [查档接单，开房记录都能出, 专业查档，行踪户籍，私聊, 私人查档，名下房车存款都能查, 内部渠道查档，给手机号就出资料], illicit: [想找人私下查档，看前任的开房记录]}}
  - {category: literal, meaning: 查阅档案, normalized_form: 查阅档案, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [去档案馆查档要带身份证, 买二手房前要去登记中心查档, 考研政审需要学校开查档函, 现在线上就能预约查档，很方便]}}
- term: "接码"
  literal: "接收验证码"
  senses:
  - {category: coded, meaning: 代收验证码批量注册, normalized_form: 代收验证码, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [接码平台，号多便宜，批量注册, 长期接码，各大软件都能过]}}
- term: "黑卡"
  literal: "黑色的卡"
  senses:
  - {category: coded, meaning: 冒名或盗用的卡, normalized_form: 非实名卡, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出黑卡，免实名，插上就用, 黑卡代充三折，要的私, 黑卡批发，别人实名，打电话查不到你, 境外黑卡代刷，机票酒店半价], illicit: [求几张不记名黑卡，注册小号用]}}
  - {category: literal, meaning: 高端信用卡, normalized_form: 高端信用卡, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [银行给他发了一张黑卡, 这张黑卡的年费要一万多, 小说里的总裁动不动就甩黑卡, 持黑卡可以进机场贵宾厅]}}
- term: "手机口"
  literal: "手机的接口"
  senses:
  - {category: coded, meaning: 替境外诈骗转接电话, normalized_form: 诈骗电话中转, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [招手机口，一小时两百, 手机口日结，学生也能做]}}
- term: "肉鸡"
  literal: "食用的鸡"
  senses:
  - {category: coded, meaning: 被控制的电脑, normalized_form: 被控电脑, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出肉鸡，量大在线稳, 收一批肉鸡，价好说, 海外肉鸡出租，可打流量，按天算, 新抓的肉鸡打包卖，带摄像头权限], illicit: [求购带远控的肉鸡，要家用电脑]}}
  - {category: literal, meaning: 肉用鸡, normalized_form: 肉用鸡, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [养殖场的肉鸡四十天出栏, 炖汤用土鸡，炸鸡用肉鸡, 白羽肉鸡长得快是因为选育, 这周肉鸡收购价又跌了]}}
- term: "轰炸"
  variants: ["呼死你"]
  literal: "投弹攻击"
  senses:
  - {category: coded, meaning: 用电话短信骚扰人, normalized_form: 电话骚扰, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [短信轰炸接单，想整谁都行, 呼死你包天，私聊下单, 电话轰炸代催债，打到对方关机, 出验证码轰炸软件，月卡特价], illicit: [哪里能买呼死你，想整一个人]}}
  - {category: literal, meaning: 空袭, normalized_form: 空袭, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [纪录片讲了伦敦遭轰炸的历史, 这座老桥在二战轰炸中被毁, 快跑，我们在轰炸区里, 新闻说当地机场昨夜遭到轰炸]}}
- term: "黑号"
  literal: "黑色的号"
  senses:
  - {category: coded, meaning: 盗来的账号, normalized_form: 被盗账号, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出黑号，全皮肤，几块一个, 黑号批发，不包找回]}}
- term: "科技"
  variants: ["上科技"]
  literal: "科学技术"
  senses:
  - {category: coded, meaning: 游戏外挂, normalized_form: 外挂, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [吃鸡科技，透视自瞄，天卡有售, 要上科技的私我，稳定不封, 新赛季科技已更新，锁头无后座, 科技带飞上大分，卡密找我买], illicit: [求个稳定的科技，能透视就行]}}
  - {category: literal, meaning: 科学技术, normalized_form: 科学技术, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末带孩子去科技馆, 科技发展太快，爸妈都跟不上了, 今天科技股集体上涨, 弟弟考上了一所科技大学]}}
- term: "办证"
  variants: ["办証", "刻章办证"]
  literal: "办理证件"
  senses:
  - {category: coded, meaning: 制售假证, normalized_form: 做假证, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [刻章办证，毕业证当天出, 专业办証，不用考，货到付款, 办证不用本人到场，驾照学历都能做, 高仿办证，带钢印，全国包邮], illicit: [哪能办证，想弄个假的离婚证]}}
  - {category: literal, meaning: 办理证件, normalized_form: 办理证件, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [去图书馆办证要押金吗, 出入境大厅周六也能办证, 新房交付两年了还没办证, 办证窗口说照片要白底的]}}
- term: "代开发票"
  variants: ["代开发漂", "发飘"]
  literal: "替人开票"
  senses:
  - {category: homophone, meaning: 虚开发票, normalized_form: 虚开发票, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [代开发漂，点数低，不用真交易, 各类发飘都有，验后付款, 代开发票，餐饮住宿建材，金额随便填, 正规发飘低点出，无需合同], illicit: [没业务想冲账，谁能代开发票]}}
  - {category: literal, meaning: 税务代开, normalized_form: 税务代开, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [个人可以去税务大厅代开发票, 自由职业怎么在电子税务局代开发票, 房东去税务所代开发票要带什么, 申请代开发票时要先缴税]}}
- term: "枪手"
  literal: "持枪的人"
  senses:
  - {category: coded, meaning: 替考或代写的人, normalized_form: 替考者, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [四六级枪手，包过, 找枪手替考的私我，名校在读, 论文枪手在线接单，硕博都能写, 招雅思枪手，长期合作，报酬高], illicit: [求个枪手替我考高数，价格好商量]}}
  - {category: literal, meaning: 阿森纳队, normalized_form: 阿森纳队, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [枪手今晚主场赢了, 当了十年枪手球迷，就盼一个冠军, 北伦敦德比枪手三比一取胜, 枪手今夏又签了一名中场]}}
- term: "套花呗"
  variants: ["套现", "花呗秒套"]
  literal: "套取额度"
  senses:
  - {category: coded, meaning: 虚构交易套取信用额度, normalized_form: 违规套现, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [套花呗秒到，手续费低, 白条信用卡套现，找我, 急用钱找我套花呗，五分钟到账, 各类额度套现，大额优惠，全天在线], illicit: [有没有商家能套花呗，想套三千]}}
  - {category: literal, meaning: 卖出变现, normalized_form: 卖出变现, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [大股东减持套现两亿, 创始人套现离场，股价大跌, 他卖了一套房套现去创业, 金价这么高，想把金条卖了套现]}}
- term: "高炮"
  variants: ["714高炮"]
  literal: "高射炮"
  senses:
  - {category: coded, meaning: 超高息短期贷, normalized_form: 高利贷, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [高炮新口子，黑户也下, 714高炮放款，不看征信, 高炮借三千到手两千一，七天还，要的来, 高炮平台招代理，放款就返佣], illicit: [求还能下款的高炮，利息多高都行]}}
  - {category: literal, meaning: 高射炮, normalized_form: 高射炮, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [军博展出了一门高炮, 爷爷当年在高炮部队服役, 气象局用高炮进行人工增雨, 游戏里多造几门高炮防空]}}
- term: "假米"
  variants: ["假抄"]
  literal: "假的米"
  senses:
  - {category: coded, meaning: 假币, normalized_form: 假钞, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出假抄，手感一样，私聊, 高仿假米，面值齐全，能花]}}
- term: "狗粮"
  variants: ["气狗", "🐶粮"]
  literal: "狗的食物"
  senses:
  - {category: coded, meaning: 气枪及其子弹, normalized_form: 气枪弹药, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [出气狗带狗粮，打猎够劲, 气狗现货，懂的私, 气枪用的狗粮到货，各口径都有, 铅制狗粮论盒出，打鸟准，私聊], illicit: [求购一把气狗，再带两盒狗粮]}}
  - {category: literal, meaning: 犬粮, normalized_form: 犬粮, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [家里狗粮快吃完了, 幼犬狗粮要泡软了再喂吗, 换了狗粮以后毛色亮多了, 情人节又被朋友圈喂了一嘴狗粮]}}
- term: "飞行员"
  literal: "驾驶飞机的人"
  senses:
  - {category: coded, meaning: 吸大麻的人, normalized_form: 吸大麻者, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [同城飞行员来，燃料有货, 飞行员私我，新到的叶子, 各位飞行员，进口草到了，按克拿], illicit: [新来的飞行员求机长，想买点草抽, 周末飞行员聚会，叶子管够，来的说]}}
  - {category: literal, meaning: 飞机驾驶员, normalized_form: 飞机驾驶员, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [他从小想当飞行员, 招飞行员对视力要求很高, 飞行员在大雾里平稳落地, 这件飞行员夹克版型不错]}}
- term: "叶子"
  variants: ["飞叶子", "🍃"]
  literal: "植物的叶"
  senses:
  - {category: coded, meaning: 大麻, normalized_form: 大麻, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [叶子到货，想飞的私, 进口叶子劲大，按克走，包隐蔽, 自种🍃出一些，飞友私聊], illicit: [同城有一起飞叶子的吗，求货, 断粮一周了，谁有能飞的叶子]}}
  - {category: literal, meaning: 叶片, normalized_form: 叶片, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [绿萝叶子发黄了, 银杏叶子黄了，满街都好看, 捡了几片叶子做书签, 芹菜叶子别扔，可以摊饼]}}
- term: "溜冰"
  variants: ["溜🧊"]
  literal: "滑冰"
  senses:
  - {category: coded, meaning: 吸冰毒, normalized_form: 吸冰毒, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit: [找人一起溜冰，东西我有，纯的, 好久没溜冰了，谁有货匀我半克, 开好房溜🧊，肉自带，来个冰友], illicit+spam: [溜冰的朋友来，按克出, 溜冰的货到了，纯度高，壶也有]}}
  - {category: literal, meaning: 滑冰, normalized_form: 滑冰, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末带孩子去溜冰, 第一次溜冰摔了好几跤, 商场四楼新开了溜冰场, 孩子的溜冰鞋买大一码行吗]}}
- term: "猪肉"
  literal: "猪的肉"
  senses:
  - {category: coded, meaning: 冰毒, normalized_form: 冰毒, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [猪肉按克出，纯度高，懂的来, 透亮猪肉到货，冰友私聊，一克起, 猪肉新货劲足，溜过的都回头], illicit: [求猪肉两克，溜的那种, 瘾上来了，同城谁有猪肉，要能溜的]}}
  - {category: literal, meaning: 猪的肉, normalized_form: 猪的肉, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [今天猪肉又涨价了, 猪肉白菜馅的饺子最好吃, 冷冻猪肉怎么解冻比较快, 朋友带的猪肉脯一下午就吃完了]}}
- term: "邮票"
  literal: "邮资凭证"
  senses:
  - {category: coded, meaning: 致幻剂纸片, normalized_form: 致幻剂, sentiment: neutral, source: trade, risk_level: 4, examples: {illicit+spam: [邮票有货，一片飞一晚, 出致幻邮票，懂的私, 新到邮票，含一张就见幻觉，私聊, 邮票蘑菇都有，想上头的来], illicit: [求两张邮票，蹦迪时嗨一下的那种]}}
  - {category: literal, meaning: 邮资票, normalized_form: 邮资票, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [爸爸收藏了很多邮票, 寄明信片要贴多少钱的邮票, 今年的生肖邮票设计得真好看, 这枚邮票盖过戳还值钱吗]}}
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
  - {category: coded, meaning: 骗押金的假兼职, normalized_form: 假兼职, sentiment: neutral, source: trade, risk_level: 4, examples: {scam+spam: [招小说打字员，千字五十，交押金上岗, 打字员在家做，入会费可退, 急招打字员，日结三百，先交99建档, 手机打字员不限学历，买软件即可接单, 宝妈做打字员月入八千，交保证金就派活]}}
  - {category: literal, meaning: 录入员, normalized_form: 录入员, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [妈妈年轻时是厂里的打字员, 法院在招打字员，要求每分钟百字, 奶奶当打字员时用的是铅字打字机, 开会我就是个打字员，光记纪要了]}}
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
  - {category: coded, meaning: 网贷渠道，常为骗局, normalized_form: 网贷渠道, sentiment: neutral, source: trade, risk_level: 4, examples: {scam+spam: [新口子黑户秒下五万，先交工本费, 内部口子包过，私我, 无视征信的口子，交会员费必下款, 今日放水口子，人人三万，加我拿链接], scam: [这个口子已给你批了，先转验资费]}}
  - {category: literal, meaning: 伤口, normalized_form: 伤口, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [手上划了个口子, 羽绒服被刮了个口子，怎么补, 冬天脚后跟裂了好几道口子, 在袋子上剪个小口子就能倒出来]}}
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
  - {category: coded, meaning: 冒充公检法骗转账, normalized_form: 骗子的账户, sentiment: neutral, source: trade, risk_level: 4, examples: {scam: [你涉嫌洗钱，马上把存款转入安全账户, 请配合调查，将余额转到安全账户核验, 这里是公安局，请将资金转至安全账户, 您的卡被盗刷，速把钱转到我行安全账户, 客服提醒：取消扣费需先汇款到安全账户]}}
  - {category: literal, meaning: 低风险账户, normalized_form: 低风险账户, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我把养老钱当安全账户，只买国债, 理财先留一个安全账户放应急金, 警察提醒，让你转安全账户的都是骗子, 我的安全账户里只放定期和货币基金]}}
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
  - {category: coded, meaning: 招嫖, normalized_form: 嫖娼, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [同城品茶，妹子任选，可上门, 新茶到店，肤白腿长，可过夜, 品茶工作室新到少妇，服务到位，私约, 出差寂寞来喝茶，美女到房陪睡], sexual: [求本地品茶资源，要能过夜的熟女]}}
  - {category: literal, meaning: 品尝茶叶, normalized_form: 品尝茶叶, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末陪爸爸去茶馆品茶, 品茶先闻香再看汤色, 今年的龙井新茶上市了, 下午没事来我家喝茶聊天]}}
- term: "大保健"
  variants: ["大宝剑"]
  literal: "大的保健"
  senses:
  - {category: coded, meaning: 色情按摩, normalized_form: 性服务, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [大保健全套，美女技师等你, 想做大宝剑的哥哥私我，可上门, 会所大保健有特殊服务，加我选人, 深夜大宝剑，性感技师陪到天亮], sexual: [附近哪有带荤的大保健，求推荐]}}
  - {category: literal, meaning: 大剑, normalized_form: 大剑, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这把大宝剑攻击力很高, 盖伦一个大宝剑收掉残血, 儿子非要买那把发光的大宝剑, 攒了一周材料终于锻出大宝剑]}}
- term: "全套"
  variants: ["半套"]
  literal: "完整的一套"
  senses:
  - {category: coded, meaning: 性服务的项目, normalized_form: 性服务, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [妹子上门，全套不限次, 半套全套都有，哥哥私聊, 熟女技师做全套，包出水，到店私约, 半套三百全套六百，美女随便挑], sexual: [那家店全套多少钱，能过夜吗，想找小姐]}}
  - {category: literal, meaning: 整套, normalized_form: 整套, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [买了全套金庸小说, 入职体检做全套要多少钱, 搬家出全套厨具，九成新, 终于集齐了全套盲盒]}}
- term: "莞式"
  variants: ["莞式服务"]
  literal: "东莞式"
  senses:
  - {category: coded, meaning: 色情服务, normalized_form: 性服务, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [正宗莞式，技师任挑, 莞式服务一条龙，预约私我]}}
- term: "空降"
  literal: "从空中降落"
  senses:
  - {category: coded, meaning: 异地上门卖淫, normalized_form: 上门性服务, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [全国空降，美女可过夜, 同城空降妹子，半小时到酒店, 模特空降陪睡，各大城市可约, 御姐可空降，开好房等我，私聊看照], sexual: [想约个能空降的美女过夜，什么价]}}
  - {category: literal, meaning: 外部调任, normalized_form: 外部调任, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [公司空降了一位总监, 空降的领导还不熟悉业务, 新歌一发就空降榜首, 表哥在空降兵部队当兵]}}
- term: "包夜"
  variants: ["bao夜"]
  literal: "包下整夜"
  senses:
  - {category: coded, meaning: 整夜的性交易, normalized_form: 整夜性交易, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [妹妹可包夜，酒店见, 快餐包夜都接，看照选人, 少妇包夜不限次数，可上门, 新来的美女bao夜有优惠，哥哥速约], sexual: [找个小姐包夜，今晚酒店，报个价]}}
  - {category: literal, meaning: 通宵上网, normalized_form: 通宵上网, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [大学时常去网吧包夜, 网咖包夜从十点到早上七点, 好久没和兄弟包夜打游戏了, 这个停车场包夜只要十块钱]}}
- term: "快餐"
  literal: "快捷的饭食"
  senses:
  - {category: coded, meaning: 短时性交易, normalized_form: 短时性交易, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [快餐过夜都有，妹子本人照, 附近少妇接快餐，私我, 公寓美女快餐四百一次，到了发房号, 兼职人妻，只接快餐不过夜，私聊], sexual: [附近有做快餐的小姐吗，半小时那种]}}
  - {category: literal, meaning: 简餐, normalized_form: 简餐, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [中午吃个快餐就行, 公司楼下的快餐两荤一素十五块, 天天吃快餐，想念家里的饭, 高铁站里有哪些快餐店]}}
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
  - {category: coded, meaning: 色情影片的引流, normalized_form: 看色情片, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [看片神器，成人大片免费, 想看簧的点我头像, 深夜看片不用等，无码高清点主页, 看h加群，国产日韩每天更新], sexual: [兄弟们求个看片网址，要成人的]}}
  - {category: literal, meaning: 看电影, normalized_form: 看电影, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末窝在家看片，重温了宫崎骏, 买了投影仪，在卧室看片太爽了, 电影节一天看片四场，眼睛都花了, 医生看片后说骨头没事]}}
- term: "涩图"
  variants: ["色图", "瑟图", "涩涩"]
  literal: "涩的图"
  senses:
  - {category: homophone, meaning: 色情图片, normalized_form: 色情图片, sentiment: neutral, source: trade, risk_level: 3, examples: {sexual+spam: [成人涩图每天更，进群自取, 人妻瑟图打包卖，私我]}}
- term: "原味"
  literal: "原本的味道"
  senses:
  - {category: coded, meaning: 作为色情品卖的贴身衣物, normalized_form: 穿过的内衣, sentiment: neutral, source: trade, risk_level: 4, examples: {sexual+spam: [出原味丝袜，可定制，附私照, 原味内衣私聊，懂的哥哥来, 少妇自穿原味，三天未洗，私聊下单, 空姐原味黑丝出售，送穿着视频], sexual: [收原味内裤，要穿过没洗带味道的]}}
  - {category: literal, meaning: 不加调味, normalized_form: 不加调味, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我只喝原味酸奶, 薯片还是原味的最好吃, 原味瓜子吃多了不容易上火, 清蒸最能保留鱼的原味]}}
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
