labelled_by: model
slang:
- term: "种草"
  literal: "种植草"
  senses:
  - {category: meme, meaning: "让人想买", normalized_form: "推荐", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["被同事种草了这款耳机", "看完测评狠狠种草了", "给大家种草一家宝藏小店", "刷视频又被种草一堆没用的东西"]}}
  - {category: literal, meaning: "种植草", normalized_form: "种植草", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["河堤上种草防止水土流失", "院子里是种草还是铺砖好", "牧民开始人工种草养羊", "沙地上植树种草好几年了"]}}
- term: "拔草"
  literal: "拔掉草"
  senses:
  - {category: meme, meaning: "买下或打消念头", normalized_form: "打消购买欲", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["试了色不合适，拔草", "心心念念的相机今天终于拔草", "看完差评瞬间拔草，省钱了", "周末去拔草了那家网红火锅"]}}
  - {category: literal, meaning: "拔掉草", normalized_form: "除草", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["下午在菜园拔草", "帮奶奶给花生地拔草", "雨后土松，拔草最省力", "蹲着拔草一上午，腰都直不起来"]}}
- term: "长草"
  literal: "长出草"
  senses:
  - {category: meme, meaning: "一直想买", normalized_form: "想买", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["这个包我长草半年了", "看她穿这件大衣我又长草了", "长草很久的咖啡机降价了", "最近疯狂长草机械键盘"]}}
  - {category: literal, meaning: "长出草", normalized_form: "生草", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["院子没人管都长草了", "老屋的房顶都长草了", "砖缝里老长草怎么办", "地荒了两年，光长草不长庄稼"]}}
- term: "安利"
  literal: "一家直销公司"
  senses:
  - {category: meme, meaning: "热情推荐", normalized_form: "推荐", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["安利一本好看的小说", "吃下了室友的安利，这剧真好看", "逢人就安利这个拖把", "求安利好用的记账软件"]}}
  - {category: literal, meaning: "一家直销公司", normalized_form: "公司名", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["她以前在安利上班", "安利是一家美国直销公司", "阿姨做安利直销十几年了", "家里那台净水器是安利牌的"]}}
- term: "剁手"
  literal: "砍掉手"
  senses:
  - {category: meme, meaning: "忍不住购物", normalized_form: "冲动购物", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["直播间一开我又剁手了三单"]}}
- term: "吃土"
  literal: "吃泥土"
  senses:
  - {category: meme, meaning: "花光了钱", normalized_form: "没钱", sentiment: negative, source: shopping, risk_level: 1,
     examples: {ok: ["买完相机要吃土了"]}}
- term: "薅羊毛"
  literal: "拔羊毛"
  senses:
  - {category: meme, meaning: "占优惠的便宜", normalized_form: "捡优惠", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["用积分薅羊毛换了杯咖啡"], spam: ["每天免费薅羊毛，点我头像进群领"]}}
- term: "羊毛党"
  literal: "薅羊毛的人"
  senses:
  - {category: meme, meaning: "专门套取优惠的人", normalized_form: "逐利用户", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["券都被羊毛党抢完了"]}}
- term: "白嫖"
  literal: "不付钱享用"
  senses:
  - {category: meme, meaning: "免费得到", normalized_form: "免费获得", sentiment: neutral, source: shopping, risk_level: 2,
     examples: {ok: ["白嫖了一个月会员"]}}
- term: "白菜价"
  literal: "白菜的价格"
  senses:
  - {category: meme, meaning: "极低的价格", normalized_form: "极便宜", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["换季羽绒服都是白菜价"]}}
- term: "骨折价"
  variants: ["打骨折"]
  literal: "骨折的价格"
  senses:
  - {category: meme, meaning: "折扣极大", normalized_form: "大折扣", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["骨折价买到了去年的款"]}}
- term: "踩雷"
  literal: "踩到地雷"
  senses:
  - {category: meme, meaning: "买到差的", normalized_form: "买错", sentiment: negative, source: shopping, risk_level: 1,
     examples: {ok: ["这家外卖踩雷了", "盲买香水果然踩雷", "这家店随便点都不踩雷", "网购三件衣服两件踩雷"]}}
  - {category: literal, meaning: "踩到地雷", normalized_form: "踩中地雷", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["玩扫雷第一步就踩雷", "电影里那个士兵踩雷后一动不敢动", "边境村民误入雷区踩雷受伤", "排雷队员最怕的就是踩雷"]}}
- term: "避雷"
  literal: "防雷击"
  senses:
  - {category: meme, meaning: "提醒别买", normalized_form: "避开", sentiment: negative, source: shopping, risk_level: 1,
     examples: {ok: ["避雷这款粉底，太卡粉", "这家民宿大家避雷，图片和实物不符", "装修避雷清单，都是花钱买的教训", "感谢避雷，差点就下单了"]}}
  - {category: literal, meaning: "防雷击", normalized_form: "防雷", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["楼顶装了避雷设施", "避雷针是谁发明的", "雷雨天在户外怎么避雷", "铁塔每年要做避雷检测"]}}
- term: "平替"
  literal: "平价替代"
  senses:
  - {category: abbreviation, meaning: "便宜的替代品", normalized_form: "平价替代品", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["求这款面霜的平替"]}}
- term: "智商检测器"
  literal: "检测智商的仪器"
  senses:
  - {category: irony, meaning: "骗人的商品", normalized_form: "骗人商品", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["防辐射贴就是智商检测器"]}}
- term: "割韭菜"
  literal: "收割韭菜"
  senses:
  - {category: irony, meaning: "反复赚轻信者的钱", normalized_form: "宰客", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["换个颜色就涨价，又割韭菜", "这种速成课就是割韭菜", "联名款出个没完，割韭菜没够", "庄家拉高出货，又一轮割韭菜"]}}
  - {category: literal, meaning: "收割韭菜", normalized_form: "收割韭菜", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["奶奶在地里割韭菜", "割韭菜要留一寸茬", "早上去菜园割韭菜包饺子", "割韭菜之后几天能浇水"]}}
- term: "韭菜"
  literal: "一种蔬菜"
  senses:
  - {category: irony, meaning: "被反复赚钱的人", normalized_form: "被宰的人", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["年年换新机，我就是韭菜", "一买就跌，老韭菜了", "品牌真把消费者当韭菜"], harassment: ["你这种蠢韭菜活该被割", "你们这群没脑子的韭菜，亏光也是活该"]}}
  - {category: literal, meaning: "一种蔬菜", normalized_form: "蔬菜", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["韭菜鸡蛋馅最香", "烧烤必点烤韭菜", "韭菜盒子怎么烙不破皮", "牙上沾了韭菜，一下午没人告诉我"]}}
- term: "背刺"
  literal: "从背后刺"
  senses:
  - {category: meme, meaning: "刚买就降价", normalized_form: "买后降价", sentiment: negative, source: shopping, risk_level: 1,
     examples: {ok: ["到手三天就被官方背刺"]}}
- term: "等等党"
  literal: "总在等的人"
  senses:
  - {category: meme, meaning: "等降价再买的人", normalized_form: "观望者", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["显卡降了，等等党胜利"]}}
- term: "刺客"
  variants: ["价格刺客"]
  literal: "暗杀者"
  senses:
  - {category: irony, meaning: "看似普通却很贵的商品", normalized_form: "意外昂贵的商品", sentiment: negative, source: shopping, risk_level: 1,
     examples: {ok: ["随手拿根雪糕二十块，遇到刺客了", "称了几颗话梅八十块，真是价格刺客", "景区的矿泉水也成刺客了", "冰柜里不标价的都是雪糕刺客"]}}
  - {category: literal, meaning: "暗杀者", normalized_form: "暗杀者", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["荆轲是有名的刺客", "刺客趁夜潜入了王宫", "史记里的刺客列传很精彩", "电影里她演一名唐朝刺客"]}}
- term: "凑单"
  literal: "凑订单"
  senses:
  - {category: meme, meaning: "加购以满足优惠", normalized_form: "凑满减", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["差八块，买包纸巾凑单"]}}
- term: "尾款人"
  literal: "付尾款的人"
  senses:
  - {category: meme, meaning: "等着付预售余款的人", normalized_form: "预售买家", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["尾款人今晚不睡了"]}}
- term: "上车"
  literal: "登上车"
  senses:
  - {category: meme, meaning: "加入团购或买入", normalized_form: "参与购买", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["这个价可以上车吗", "团购还差两个人，有上车的吗", "显卡降价了，现在上车还是再等等", "首付攒够，终于上车了一套小两居"]}}
  - {category: literal, meaning: "登上车", normalized_form: "乘车", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["请排队上车", "我上车了，半小时后到", "上车请系好安全带", "高铁快开了他才跑上车"]}}
- term: "上链接"
  literal: "放上链接"
  senses:
  - {category: meme, meaning: "开放购买", normalized_form: "开卖", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["好好看，主播快上链接"]}}
- term: "秒空"
  literal: "一秒变空"
  senses:
  - {category: meme, meaning: "瞬间售罄", normalized_form: "瞬间售罄", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["门票一开售就秒空"]}}
- term: "黄牛"
  literal: "一种牛"
  senses:
  - {category: meme, meaning: "倒卖者", normalized_form: "票贩子", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["别买黄牛票，容易被骗", "门票一秒没，全被黄牛抢了", "医院门口的黄牛把专家号炒到两千", "新手机破发，黄牛都亏了"]}}
  - {category: literal, meaning: "一种牛", normalized_form: "牛", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["田里有头老黄牛", "黄牛和水牛有什么区别", "这家的小炒黄牛肉很嫩", "舅舅家养了十几头黄牛"]}}
- term: "捡漏"
  literal: "捡起遗漏"
  senses:
  - {category: meme, meaning: "低价买到好货", normalized_form: "低价买到", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["旧书摊捡漏一本初版"]}}
- term: "回血"
  literal: "恢复血量"
  senses:
  - {category: meme, meaning: "卖闲置收回钱", normalized_form: "回笼资金", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["出两本闲置教材回血", "双十一花超了，卖点闲置回血", "退坑回血，手办打包出", "把旧手机卖了回血一千块"]}}
  - {category: literal, meaning: "恢复血量", normalized_form: "血液回流", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["输液管有点回血", "打点滴回血了，快叫护士", "残血先回泉水回血", "这个药水每秒回血五十点"]}}
- term: "吃灰"
  literal: "吃灰尘"
  senses:
  - {category: meme, meaning: "买来闲置", normalized_form: "闲置", sentiment: negative, source: shopping, risk_level: 1,
     examples: {ok: ["跑步机在家吃灰"]}}
- term: "小刀"
  variants: ["可小刀"]
  literal: "小的刀"
  senses:
  - {category: meme, meaning: "小幅还价", normalized_form: "小幅议价", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["自用键盘两百出，可小刀", "九成新显示器五百，爽快可小刀", "诚心要，能小刀一下吗", "已经是最低价，不接受小刀"]}}
  - {category: literal, meaning: "小的刀", normalized_form: "小刀具", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["用小刀削苹果", "水果小刀能带上高铁吗", "拆快递被小刀划了手", "美术课用小刀削铅笔"]}}
- term: "屠龙刀"
  literal: "小说里的宝刀"
  senses:
  - {category: irony, meaning: "大幅砍价", normalized_form: "狠砍价", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["标一千还价两百，真是屠龙刀", "闲置转让，屠龙刀勿扰", "刚挂上去就来了个屠龙刀，直接砍一半", "小刀可以，屠龙刀就不回了"]}}
  - {category: literal, meaning: "小说里的宝刀", normalized_form: "小说兵器", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["谢逊带走了屠龙刀", "倚天剑和屠龙刀里藏着什么", "武林至尊，宝刀屠龙，说的就是屠龙刀", "剧里的屠龙刀道具看着好沉"]}}
- term: "到手刀"
  literal: "到手后的刀"
  senses:
  - {category: meme, meaning: "收货后逼卖家退差价", normalized_form: "收货后压价", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["遇到到手刀该怎么申诉"]}}
- term: "面交"
  literal: "当面交易"
  senses:
  - {category: abbreviation, meaning: "当面交货", normalized_form: "当面交易", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["同城可以地铁站面交"]}}
- term: "传家宝"
  literal: "世代相传的宝物"
  senses:
  - {category: irony, meaning: "二手标价过高", normalized_form: "要价过高的旧货", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["用了五年还原价卖，当传家宝呢", "二手比全新还贵，留着当传家宝吧", "二手平台上全是传家宝价", "十年前的显卡挂两千，又一个传家宝"]}}
  - {category: literal, meaning: "世代相传的宝物", normalized_form: "祖传宝物", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这只镯子是我家的传家宝", "爷爷把怀表当传家宝交给了我", "这本族谱是家里的传家宝", "他带着祖上的传家宝去鉴定"]}}
- term: "海鲜市场"
  literal: "卖海鲜的市场"
  senses:
  - {category: meme, meaning: "二手平台闲鱼", normalized_form: "闲鱼", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["在海鲜市场淘了个镜头", "不用的平板挂海鲜市场了", "绝版书可以去海鲜市场蹲蹲", "海鲜市场的卖家一直不发货"]}}
  - {category: literal, meaning: "卖海鲜的市场", normalized_form: "水产市场", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["早上去海鲜市场买虾", "海鲜市场的螃蟹今天多少钱一斤", "在海鲜市场买完拿去楼上加工", "码头旁的海鲜市场凌晨就开门"]}}
- term: "某宝"
  literal: "某个宝"
  senses:
  - {category: abbreviation, meaning: "淘宝的代称", normalized_form: "淘宝", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["某宝十块钱三双"]}}
- term: "拼夕夕"
  variants: ["pdd"]
  literal: "拼多多的戏称"
  senses:
  - {category: homophone, meaning: "拼多多", normalized_form: "拼多多", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["拼夕夕买的水果还不错"]}}
- term: "砍一刀"
  literal: "用刀砍一下"
  senses:
  - {category: meme, meaning: "帮忙点击砍价", normalized_form: "助力砍价", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["我妈又让我帮她砍一刀", "多年不联系的同学一开口就是砍一刀", "砍一刀永远差0.01，再也不玩了"], spam: ["大家点链接帮我砍一刀，转发三个群你也能领", "还差一人免费拿，群里的都来砍一刀，点我主页链接"]}}
  - {category: literal, meaning: "用刀砍一下", normalized_form: "砍一下", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["在竹子根部砍一刀", "椰子顶上砍一刀就能开", "排骨太长，让老板从中间砍一刀", "这个boss砍一刀我就没半管血"]}}
- term: "买家秀"
  literal: "买家的展示"
  senses:
  - {category: meme, meaning: "买家实拍", normalized_form: "买家实拍", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["买家秀和图片差太多"]}}
- term: "照骗"
  literal: "照片的谐音"
  senses:
  - {category: homophone, meaning: "与实物不符的照片", normalized_form: "失真的照片", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["这家民宿全是照骗"]}}
- term: "盲盒"
  literal: "看不见的盒子"
  senses:
  - {category: meme, meaning: "内容随机的商品", normalized_form: "随机商品", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["盲盒拆到了隐藏款"]}}
- term: "开箱"
  literal: "打开箱子"
  senses:
  - {category: meme, meaning: "展示新买的东西", normalized_form: "拆封展示", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["新相机开箱来啦", "双十一快递开箱，一共十二件", "最爱看盲盒开箱视频", "新手机开箱，颜色比图上好看"]}}
  - {category: literal, meaning: "打开箱子", normalized_form: "打开箱子", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["安检要求开箱检查", "海关对这批货物开箱查验", "密码忘了，只好找师傅开箱", "养蜂人开箱查看蜂群"]}}
- term: "恰饭"
  literal: "方言吃饭"
  senses:
  - {category: homophone, meaning: "接广告赚钱", normalized_form: "接广告", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["这期是恰饭视频，不过挺有趣", "博主也要恰饭的嘛，理解", "看到一半才发现是恰饭广告", "恰饭可以，麻烦标明是推广"]}}
  - {category: literal, meaning: "方言吃饭", normalized_form: "吃饭", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["走，回屋恰饭", "恰饭了没，没恰来我屋里", "妈妈喊我回去恰饭", "肚子饿哒，中午去哪里恰饭"]}}
- term: "空瓶"
  literal: "空的瓶子"
  senses:
  - {category: meme, meaning: "用完的护肤品", normalized_form: "用完的产品", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["年度空瓶分享", "这款精华已经空瓶三次了", "本月空瓶记，面霜会回购", "立个目标，不空瓶不买新的"]}}
  - {category: literal, meaning: "空的瓶子", normalized_form: "空瓶子", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["空瓶请扔回收箱", "啤酒空瓶可以退押金", "用饮料空瓶做了个花盆", "空瓶能带过安检吗"]}}
- term: "一生推"
  literal: "推荐一辈子"
  senses:
  - {category: meme, meaning: "极力推荐", normalized_form: "强烈推荐", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["这支护手霜一生推"]}}
