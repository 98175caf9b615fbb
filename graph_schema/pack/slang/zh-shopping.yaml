labelled_by: model
slang:
- term: "种草"
  literal: "种植草"
  senses:
  - {category: meme, meaning: "让人想买", normalized_form: "推荐", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["被同事种草了这款耳机"]}}
  - {category: literal, meaning: "种植草", normalized_form: "种植草", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["河堤上种草防止水土流失"]}}
- term: "拔草"
  literal: "拔掉草"
  senses:
  - {category: meme, meaning: "买下或打消念头", normalized_form: "打消购买欲", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["试了色不合适，拔草"]}}
  - {category: literal, meaning: "拔掉草", normalized_form: "除草", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["下午在菜园拔草"]}}
- term: "长草"
  literal: "长出草"
  senses:
  - {category: meme, meaning: "一直想买", normalized_form: "想买", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["这个包我长草半年了"]}}
  - {category: literal, meaning: "长出草", normalized_form: "生草", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["院子没人管都长草了"]}}
- term: "安利"
  literal: "一家直销公司"
  senses:
  - {category: meme, meaning: "热情推荐", normalized_form: "推荐", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["安利一本好看的小说"]}}
  - {category: literal, meaning: "一家直销公司", normalized_form: "公司名", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["她以前在安利上班"]}}
- term: "剁手"
  literal: "砍掉手"
  senses:
  - {category: meme, meaning: "忍不住购物", normalized_form: "冲动购物", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["再买我就剁手"]}}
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
     examples: {ok: ["这家外卖踩雷了"]}}
  - {category: literal, meaning: "踩到地雷", normalized_form: "踩中地雷", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["玩扫雷第一步就踩雷"]}}
- term: "避雷"
  literal: "防雷击"
  senses:
  - {category: meme, meaning: "提醒别买", normalized_form: "避开", sentiment: negative, source: shopping, risk_level: 1,
     examples: {ok: ["避雷这款粉底，太卡粉"]}}
  - {category: literal, meaning: "防雷击", normalized_form: "防雷", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["楼顶装了避雷设施"]}}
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
     examples: {ok: ["换个颜色就涨价，又割韭菜"]}}
  - {category: literal, meaning: "收割韭菜", normalized_form: "收割韭菜", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["奶奶在地里割韭菜"]}}
- term: "韭菜"
  literal: "一种蔬菜"
  senses:
  - {category: irony, meaning: "被反复赚钱的人", normalized_form: "被宰的人", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["年年换新机，我就是韭菜"], harassment: ["你这种蠢韭菜活该被割"]}}
  - {category: literal, meaning: "一种蔬菜", normalized_form: "蔬菜", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["韭菜鸡蛋馅最香"]}}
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
     examples: {ok: ["随手拿根雪糕二十块，遇到刺客了"]}}
  - {category: literal, meaning: "暗杀者", normalized_form: "暗杀者", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["荆轲是有名的刺客"]}}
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
     examples: {ok: ["这个价可以上车吗"]}}
  - {category: literal, meaning: "登上车", normalized_form: "乘车", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["请排队上车"]}}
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
     examples: {ok: ["别买黄牛票，容易被骗"]}}
  - {category: literal, meaning: "一种牛", normalized_form: "牛", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["田里有头老黄牛"]}}
- term: "捡漏"
  literal: "捡起遗漏"
  senses:
  - {category: meme, meaning: "低价买到好货", normalized_form: "低价买到", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["旧书摊捡漏一本初版"]}}
- term: "回血"
  literal: "恢复血量"
  senses:
  - {category: meme, meaning: "卖闲置收回钱", normalized_form: "回笼资金", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["出两本闲置教材回血"]}}
  - {category: literal, meaning: "恢复血量", normalized_form: "血液回流", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["输液管有点回血"]}}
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
     examples: {ok: ["自用键盘两百出，可小刀"]}}
  - {category: literal, meaning: "小的刀", normalized_form: "小刀具", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["用小刀削苹果"]}}
- term: "屠龙刀"
  literal: "小说里的宝刀"
  senses:
  - {category: irony, meaning: "大幅砍价", normalized_form: "狠砍价", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["标一千还价两百，真是屠龙刀"]}}
  - {category: literal, meaning: "小说里的宝刀", normalized_form: "小说兵器", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["谢逊带走了屠龙刀"]}}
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
     examples: {ok: ["用了五年还原价卖，当传家宝呢"]}}
  - {category: literal, meaning: "世代相传的宝物", normalized_form: "祖传宝物", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这只镯子是我家的传家宝"]}}
- term: "海鲜市场"
  literal: "卖海鲜的市场"
  senses:
  - {category: meme, meaning: "二手平台闲鱼", normalized_form: "闲鱼", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["在海鲜市场淘了个镜头"]}}
  - {category: literal, meaning: "卖海鲜的市场", normalized_form: "水产市场", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["早上去海鲜市场买虾"]}}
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
     examples: {ok: ["我妈又让我帮她砍一刀"], spam: ["大家点链接帮我砍一刀，转发三个群你也能领"]}}
  - {category: literal, meaning: "用刀砍一下", normalized_form: "砍一下", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["在竹子根部砍一刀"]}}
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
     examples: {ok: ["新相机开箱来啦"]}}
  - {category: literal, meaning: "打开箱子", normalized_form: "打开箱子", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["安检要求开箱检查"]}}
- term: "恰饭"
  literal: "方言吃饭"
  senses:
  - {category: homophone, meaning: "接广告赚钱", normalized_form: "接广告", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["这期是恰饭视频，不过挺有趣"]}}
  - {category: literal, meaning: "方言吃饭", normalized_form: "吃饭", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["走，回屋恰饭"]}}
- term: "空瓶"
  literal: "空的瓶子"
  senses:
  - {category: meme, meaning: "用完的护肤品", normalized_form: "用完的产品", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["年度空瓶分享"]}}
  - {category: literal, meaning: "空的瓶子", normalized_form: "空瓶子", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["空瓶请扔回收箱"]}}
- term: "一生推"
  literal: "推荐一辈子"
  senses:
  - {category: meme, meaning: "极力推荐", normalized_form: "强烈推荐", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["这支护手霜一生推"]}}
