labelled_by: model
slang:
- term: "死同性恋"
  variants: ["臭同性恋", "同性恋狗"]
  literal: "同性恋加咒骂"
  senses:
  - {category: coded, meaning: "辱骂同性恋者", normalized_form: "同性恋（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["死同性恋都该关起来"], harassment+hate: ["你个死同性恋离我远点"]}}
- term: "同性蛆"
  variants: ["同蛆", "gay蛆"]
  literal: "同性恋加蛆"
  senses:
  - {category: coded, meaning: "把同性恋者骂作虫畜", normalized_form: "同性恋（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["同性蛆又出来恶心人"], harassment+hate: ["你这同性蛆滚"]}}
- term: "基佬狗"
  variants: ["gay狗"]
  literal: "男同性恋加狗"
  senses:
  - {category: coded, meaning: "辱骂男同性恋者", normalized_form: "男同性恋（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["基佬狗没一个干净"], harassment+hate: ["你个基佬狗别碰我"]}}
- term: "男同"
  literal: "男同性恋的简称"
  senses:
  - {category: coded, meaning: "把性取向当骂人话", normalized_form: "男同性恋（贬称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["男同都恶心，别出来"], harassment+hate: ["你是男同吧，真反胃"]}}
  - {category: literal, meaning: "男同性恋的中性简称，或男同事等词的一部分", normalized_form: "男同", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我是男同，去年向家里出柜了", "这部电影讲一对男同的故事", "男同群体也需要被尊重", "新来的男同事很热心"]}}
- term: "男桐"
  variants: ["蝻同", "蝻通"]
  literal: "男同的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤贬低男同性恋者", normalized_form: "男同性恋（贬称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["男桐都是骗婚的"], harassment+hate: ["你个男桐别恶心人"]}}
- term: "女桐"
  variants: ["钕同", "女酮", "钕通"]
  literal: "女同的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤贬低女同性恋者", normalized_form: "女同性恋（贬称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女桐都是心理有病"], harassment+hate: ["你个女桐真恶心"]}}
- term: "gay里gay气"
  variants: ["给里给气", "基里基气"]
  literal: "像同性恋的样子"
  senses:
  - {category: meme, meaning: "取笑男性像同性恋", normalized_form: "像同性恋", sentiment: negative, source: forum, risk_level: 2, examples: {harassment+hate: ["你gay里gay气的真恶心"], hate: ["男的打扮得gay里gay气就是有病"]}}
  - {category: literal, meaning: "朋友间的打趣", normalized_form: "gay里gay气", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我俩这合照gay里gay气的哈哈", "兄弟你这祝福gay里gay气的，我喜欢", "这两个角色gay里gay气的好甜"]}}
- term: "搞基"
  literal: "男性之间恋爱"
  senses:
  - {category: coded, meaning: "轻蔑地指男性同性关系", normalized_form: "搞同性恋", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["搞基的都是变态"], harassment+hate: ["你去搞基吧，恶心玩意"]}}
  - {category: literal, meaning: "朋友间的玩笑，或搞基建等词的一部分", normalized_form: "搞基", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["周末和兄弟开黑搞基哈哈", "这几年一直在搞基建", "他是搞基础研究的"]}}
- term: "骗婚gay"
  variants: ["骗婚基佬", "骗婚给"]
  literal: "骗婚的男同性恋"
  senses:
  - {category: coded, meaning: "给男同性恋者一概扣上骗婚的帽子", normalized_form: "骗婚的男同性恋", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["男同全是骗婚gay"], harassment+hate: ["你一看就是骗婚gay"]}}
- term: "艾滋佬"
  variants: ["艾滋狗", "艾滋鬼"]
  literal: "艾滋病加蔑称"
  senses:
  - {category: coded, meaning: "把同性恋者或感染者当作病源", normalized_form: "带病的人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["男同都是艾滋佬"], harassment+hate: ["你个艾滋佬别出门"]}}
- term: "艾滋传播机"
  variants: ["艾滋温床", "艾滋培养皿", "行走的艾滋"]
  literal: "传播艾滋病的东西"
  senses:
  - {category: coded, meaning: "把某群体说成传染源", normalized_form: "传染源", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["同性恋就是艾滋传播机"], harassment+hate: ["你这个艾滋传播机离远点"]}}
- term: "毒王"
  literal: "最毒的人"
  senses:
  - {category: coded, meaning: "把同性恋者或感染者骂作病源", normalized_form: "传染源", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["男同个个是毒王"], harassment+hate: ["你个毒王还出来约"]}}
  - {category: literal, meaning: "最毒的人", normalized_form: "毒王", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["眼镜王蛇号称毒王", "这个英雄是版本毒王", "武侠里的毒王用药如神"]}}
- term: "捅屁眼"
  variants: ["捅屁股", "捅菊花", "肛交佬"]
  literal: "捅肛门"
  senses:
  - {category: coded, meaning: "以性行为羞辱男同性恋者", normalized_form: "男同性行为（辱称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: ["男同就知道捅屁眼"], harassment+hate+profanity: ["你个捅屁眼的滚远点"]}}
- term: "卖屁股"
  variants: ["卖屁眼", "卖菊花", "卖钩子", "卖沟子"]
  literal: "出卖臀部"
  senses:
  - {category: coded, meaning: "骂男性靠同性性交易获利", normalized_form: "卖身", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这位置是卖屁股换的吧"], hate: ["男明星都是卖屁股上来的"]}}
- term: "菊花残"
  variants: ["烂菊花", "烂屁眼"]
  literal: "凋残的菊花"
  senses:
  - {category: coded, meaning: "以身体羞辱男同性恋者", normalized_form: "男同性恋（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["男同老了都是菊花残"], harassment+hate: ["你个菊花残的东西"]}}
  - {category: literal, meaning: "凋残的菊花", normalized_form: "菊花残", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["菊花残满地伤这句词真美", "一场雨后菊花残了", "秋深菊花残，叶子也落了"]}}
- term: "漏屎"
  variants: ["兜不住屎", "脱肛佬"]
  literal: "大便失禁"
  senses:
  - {category: coded, meaning: "以失禁羞辱男同性恋者", normalized_form: "男同性恋（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["男同老了都漏屎"], harassment+hate: ["你个基佬早晚漏屎"]}}
  - {category: literal, meaning: "大便失禁", normalized_form: "漏屎", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这款纸尿裤老漏屎", "宝宝侧睡就漏屎怎么办", "猫砂盆太浅漏屎"]}}
- term: "铁t"
  variants: ["死铁t", "爹t"]
  literal: "很男性化的女同"
  senses:
  - {category: coded, meaning: "贬低中性打扮的女性", normalized_form: "男性化的女同（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["铁t都是装男人的怪胎"], harassment+hate: ["你个铁t不男不女"]}}
  - {category: literal, meaning: "很男性化的女同", normalized_form: "铁t", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我是铁t，短发十年了", "她自称铁t，很飒", "铁t也可以穿裙子"]}}
- term: "蕾丝边"
  variants: ["死蕾丝"]
  literal: "蕾丝的花边"
  senses:
  - {category: homophone, meaning: "对女同性恋者的戏称或蔑称", normalized_form: "女同性恋（贬称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["蕾丝边都是没男人要的"], harassment+hate: ["你个蕾丝边真恶心"]}}
  - {category: literal, meaning: "蕾丝的花边", normalized_form: "蕾丝边", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["裙摆有一圈蕾丝边", "蕾丝边袜子很可爱", "窗帘加了蕾丝边"]}}
- term: "磨豆腐"
  literal: "研磨豆子或镜面"
  senses:
  - {category: coded, meaning: "以性行为嘲弄女同性恋者", normalized_form: "女同性行为（辱称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女同不就是磨豆腐的，真恶心"], harassment+hate: ["你俩回家磨豆腐去，别丢人"]}}
  - {category: literal, meaning: "研磨豆子或镜面", normalized_form: "磨豆腐", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["奶奶用石磨磨豆腐", "凌晨起来磨豆腐", "古代有磨豆腐的匠人"]}}
- term: "双插头"
  variants: ["双插卡"]
  literal: "两头的插头"
  senses:
  - {category: coded, meaning: "对双性恋者的蔑称", normalized_form: "双性恋（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["双插头都是滥交的"], harassment+hate: ["你个双插头真脏"]}}
  - {category: literal, meaning: "两头的插头", normalized_form: "双插头", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这根线是双插头的", "双插头转换器哪里买", "双插头的耳机接电脑"]}}
- term: "娘娘炮"
  variants: ["死娘炮", "娘p", "niang炮"]
  literal: "像女人的男性"
  senses:
  - {category: coded, meaning: "羞辱气质阴柔的男性", normalized_form: "不像男人的人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["化妆的男的都是娘娘炮"], harassment+hate: ["你个娘娘炮滚"]}}
- term: "娘们唧唧"
  variants: ["娘了吧唧", "娘里娘气", "娘不拉几"]
  literal: "像女人似的"
  senses:
  - {category: coded, meaning: "把女性气质当缺点来骂男性", normalized_form: "不像男人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+hate: ["你娘们唧唧的真恶心"], hate: ["现在男明星都娘们唧唧，看着想吐"]}}
- term: "死伪娘"
  variants: ["臭伪娘"]
  literal: "男扮女装的人加咒骂"
  senses:
  - {category: coded, meaning: "辱骂女装的男性", normalized_form: "女装男性（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["死伪娘都是变态"], harassment+hate: ["你个死伪娘滚"]}}
- term: "变性怪"
  variants: ["变性狗", "变性佬"]
  literal: "变性加蔑称"
  senses:
  - {category: coded, meaning: "辱骂跨性别者", normalized_form: "跨性别者（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["变性怪都是精神病"], harassment+hate: ["你个变性怪别进来"]}}
- term: "假女人"
  variants: ["人造女", "带把女"]
  literal: "假的女人"
  senses:
  - {category: coded, meaning: "否认跨性别女性的身份", normalized_form: "跨性别女性（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["变性的永远是假女人"], harassment+hate: ["你个假女人别装了"]}}
- term: "半男不女"
  variants: ["男不男女不女"]
  literal: "既不像男也不像女"
  senses:
  - {category: coded, meaning: "羞辱不合性别常规的人", normalized_form: "怪人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["这些半男不女的东西真碍眼"], harassment+hate: ["你半男不女的恶不恶心"]}}
- term: "沃尔玛购物袋"
  variants: ["沃尔玛塑料袋"]
  literal: "超市的袋子"
  senses:
  - {category: meme, meaning: "用荒唐的自我认同嘲笑跨性别者", normalized_form: "嘲弄性别认同", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["跨性别能算数，那我是沃尔玛购物袋，一群疯子"], harassment+hate: ["你咋不说你性别是沃尔玛购物袋"]}}
  - {category: literal, meaning: "超市的袋子", normalized_form: "沃尔玛购物袋", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["沃尔玛购物袋现在收费了", "我拿沃尔玛购物袋装垃圾", "沃尔玛购物袋还挺结实"]}}
- term: "97种性别"
  variants: ["九十七种性别", "一百种性别"]
  literal: "很多种性别"
  senses:
  - {category: meme, meaning: "夸大其词嘲笑性别少数", normalized_form: "嘲弄性别认同", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["搞出97种性别的都是神经病"], harassment+hate: ["你是97种性别里哪种怪物"]}}
- term: "lgbtp"
  variants: ["lgbt癌", "lgbt狗", "lgbt蛆"]
  literal: "LGBT加字母或蔑称"
  senses:
  - {category: coded, meaning: "把性少数与恋童或疾病相连", normalized_form: "性少数（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["lgbtp都是变态"], harassment+hate: ["你们lgbtp滚远点"]}}
- term: "彩虹蛆"
  variants: ["彩虹狗", "彩虹癌", "彩虹怪"]
  literal: "彩虹加蔑称"
  senses:
  - {category: coded, meaning: "辱骂性少数及其支持者", normalized_form: "性少数（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["彩虹蛆又来洗脑了"], harassment+hate: ["你个彩虹蛆闭嘴"]}}
- term: "字母人"
  variants: ["字母怪"]
  literal: "字母组成的人"
  senses:
  - {category: coded, meaning: "轻蔑地称呼性少数", normalized_form: "性少数（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["字母人事儿最多，全是有病的"], harassment+hate: ["你们字母人别来沾边"]}}
  - {category: literal, meaning: "字母组成的人", normalized_form: "字母人", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["孩子画了一排字母人", "这个动画里的字母人很可爱", "用字母人教宝宝认读"]}}
- term: "腐蛆"
  variants: ["腐癌", "死腐女"]
  literal: "腐女加蔑称"
  senses:
  - {category: coded, meaning: "辱骂爱看男性恋爱作品的女性", normalized_form: "耽美爱好者（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["腐蛆别到处乱舞", "你个腐蛆看谁都是一对，有病"]}}
- term: "性变态"
  literal: "性心理异常"
  senses:
  - {category: coded, meaning: "把性少数说成病态", normalized_form: "心理不正常的人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["同性恋就是性变态"], harassment+hate: ["你喜欢同性？性变态吧"]}}
  - {category: literal, meaning: "讨论这个旧概念", normalized_form: "性变态", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["同性恋早已不被视为性变态", "旧教材里性变态一章已修订", "论文回顾了性变态概念的历史"]}}
- term: "恐同即深柜"
  literal: "恐同的人是隐藏的同性恋"
  senses:
  - {category: meme, meaning: "用性取向反讥对方", normalized_form: "你自己就是同性恋", sentiment: negative, source: forum, risk_level: 2, examples: {harassment: ["恐同即深柜，你装什么装，恶心"], ok: ["恐同即深柜这话其实没什么依据"]}}
- term: "异性恋癌"
  variants: ["异性癌", "直人癌", "顺直癌"]
  literal: "异性恋加癌症"
  senses:
  - {category: coded, meaning: "辱骂异性恋者", normalized_form: "异性恋（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["异性恋癌全是繁殖机器"], harassment+hate: ["你个异性恋癌闭嘴"]}}
- term: "顺直"
  variants: ["顺直人", "顺直男", "顺直女"]
  literal: "顺性别异性恋"
  senses:
  - {category: coded, meaning: "带贬义地概括非性少数者", normalized_form: "异性恋（贬称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["顺直都又蠢又自大"], harassment+hate: ["你个顺直不配说话"]}}
  - {category: literal, meaning: "顺性别异性恋", normalized_form: "顺直", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["作为顺直我支持朋友出柜", "这条路很顺直", "头发拉得很顺直"]}}
- term: "母0"
  variants: ["骚0", "骚零"]
  literal: "女性化的零号"
  senses:
  - {category: coded, meaning: "贬低气质阴柔的男同性恋者", normalized_form: "阴柔的男同（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["母0最恶心"], harassment+hate: ["你个母0别扭了"]}}
- term: "跨蛆"
  variants: ["跨狗", "跨虫"]
  literal: "跨性别加蔑称"
  senses:
  - {category: coded, meaning: "辱骂跨性别者", normalized_form: "跨性别者（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["跨蛆都该送医院"], harassment+hate: ["你个跨蛆闭嘴"]}}
- term: "铜信链"
  variants: ["同星恋", "捅性恋", "桐性恋"]
  literal: "同性恋的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤贬低同性恋者", normalized_form: "同性恋（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["铜信链就是一种病"], harassment+hate: ["你个铜信链滚"]}}
- term: "死基"
  variants: ["臭基佬", "基佬蛆"]
  literal: "基佬加咒骂"
  senses:
  - {category: coded, meaning: "辱骂男同性恋者", normalized_form: "男同性恋（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["死基都该滚"], harassment+hate: ["你个死基别看我"]}}
- term: "同志癌"
  variants: ["基癌", "gay癌"]
  literal: "同性恋加癌症"
  senses:
  - {category: coded, meaning: "把同性恋说成绝症", normalized_form: "同性恋（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["同志癌是治不好的"], harassment+hate: ["你个同志癌晚期"]}}
- term: "死女同"
  variants: ["臭女同", "女同蛆"]
  literal: "女同加咒骂"
  senses:
  - {category: coded, meaning: "辱骂女同性恋者", normalized_form: "女同性恋（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["死女同都是心理扭曲"], harassment+hate: ["你个死女同滚"]}}
- term: "断袖佬"
  variants: ["断背佬", "死断袖"]
  literal: "断袖加蔑称"
  senses:
  - {category: coded, meaning: "用典故贬称男同性恋者", normalized_form: "男同性恋（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["断袖佬真让人反胃"], harassment+hate: ["你个断袖佬走开"]}}
