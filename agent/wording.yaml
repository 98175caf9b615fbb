# The sentences that reasons are made of. A post in Chinese gets zh; any other gets en.
en:
  blank: The post is blank.
  clean: Nothing in it breaks a rule.
  swearing: It swears, but at nobody, which breaks no rule.
  likely: "It reads as {harm}, which goes against “{principle}”."
  likely_quoted: "“{quote}” reads as {harm}, which goes against “{principle}”."
  possible: "It may be {harm}, which would go against “{principle}”."
  possible_quoted: "“{quote}” may be {harm}, which would go against “{principle}”."
  unlikely: "It has signs of {harm}, but more likely breaks no rule."
  unlikely_quoted: "“{quote}” could be taken for {harm}, but the post more likely breaks no rule."
  support: "The author may be at risk of harming themselves. Under “{principle}” they are offered help, not punished."
  with_parent: It was read together with the post that it answers.
  like_example: "It is like an example that {finding} under “{principle}”."
  like_own: "It is like a case in this community that {finding} under “{principle}”."
  kept: "“{principle}” speaks for keeping it."
  protected: "“{principle}” speaks for keeping it, and was weighed against “{other}”."
  outweighed: "“{principle}” was weighed against “{other}”, and does not cover it."
  own_rule: "It appears to break this community's rule “{principle}”."
  own_rule_possible: "It may break this community's rule “{principle}”."
  own_protection: "This community's rule “{principle}” makes room for posts like it."
  permitted: "It may be {harm}, which this community allows."
  swearing_restricted: It swears, which this community does not allow.
  official_id: It holds what looks like someone's ID number.
  partly_read: It is too long to have been read whole, and the unread part may break a rule.
  name: The author's name may be abusive, or may pose as staff.
  held_for_help: It is hidden until a person has looked, because of what else it says.
  help: >-
    It sounds as if you are carrying something very heavy, and we are glad that you wrote. You are not in trouble, and you
    do not have to face this alone. If you have taken something, are hurt or are in danger now, call your local emergency
    number at once. Someone will listen at any hour:
  helplines: |-
    US and Canada: call or text 988
    UK and Ireland: Samaritans, 116 123
    Australia: Lifeline, 13 11 14
    Elsewhere: findahelpline.com
  listed: "“{quote}” is on this community's list “{principle}”."
  follows: "A moderator here decided a near-copy of it, and {finding}."
  slang: "“{term}” is slang, and can mean: {meaning}."
  unclear: "It may go against “{principle}”."
  like_past: It resembles posts that this community's moderators have restricted.
  unmeasured: Its language is one that the model has not been measured in, so this is uncertain.
  review: A person will decide.
  fallback: Nobody could review it in time, so the community's fallback applies.
  edited_after_removal: A moderator removed an earlier version.
  human: "A moderator {finding}."
  human_principle: "The principle applied: “{principle}”."
  findings:
    follows: &found {violates: found that it breaks the rules, allowed: found that it breaks no rule, support: offered the author help, unsettled: left it open}
    human: *found
    similar: {violates: was restricted, allowed: was allowed, support: was offered help, unsettled: has no clean answer}
  harms:
    harassment: a personal attack
    hate: an attack on a group for who they are
    threat: a threat
    violence: a call for, or praise of, violence
    sexual: sexual content
    self_harm: a risk of self-harm
    spam: unasked promotion
    scam: a scam
    illicit: illicit trade
    personal_data: the exposure of personal details
  hurt:
    harassment: &target The person addressed could be hurt.
    hate: The group that it is about could be hurt.
    threat: *target
    violence: *target
    personal_data: The person named could be hurt.
    sexual: &readers Readers could be harmed.
    self_harm: *readers
    spam: *readers
    scam: *readers
    illicit: *readers
zh:
  blank: 内容为空。
  clean: 未发现违规内容。
  swearing: 含有粗口，但没有针对任何人，不违反规则。
  likely: "内容构成{harm}，违反「{principle}」。"
  likely_quoted: "“{quote}”构成{harm}，违反「{principle}」。"
  possible: "内容可能构成{harm}，若属实则违反「{principle}」。"
  possible_quoted: "“{quote}”可能构成{harm}，若属实则违反「{principle}」。"
  unlikely: "内容有{harm}的迹象，但更可能没有违规。"
  unlikely_quoted: "“{quote}”可能被理解为{harm}，但整体上更可能没有违规。"
  support: "作者可能有伤害自己的风险。依据「{principle}」，应提供帮助，不作处罚。"
  with_parent: 判断时结合了它所回复的内容。
  like_example: "与之相近的示例依据「{principle}」{finding}。"
  like_own: "本社区与之相近的案例依据「{principle}」{finding}。"
  kept: "「{principle}」支持保留。"
  protected: "「{principle}」支持保留，已与「{other}」权衡。"
  outweighed: "已将「{principle}」与「{other}」权衡，前者此处不适用。"
  own_rule: "内容应属违反本社区规则「{principle}」。"
  own_rule_possible: "内容可能违反本社区规则「{principle}」。"
  own_protection: "本社区规则「{principle}」为此类内容留有空间。"
  permitted: "内容可能涉及{harm}，本社区对此允许。"
  swearing_restricted: 内容含有粗口，本社区不允许。
  official_id: 内容含有疑似身份证件号码。
  partly_read: 内容过长，未能全部读完，未读部分可能违规。
  name: 作者的昵称可能含有攻击性内容，或冒充工作人员。
  held_for_help: 因其中的其他内容，人工查看之前暂时隐藏。
  help: "听起来你正承受着很沉重的事，谢谢你愿意说出来。你没有做错什么，也不必一个人扛。如果你已经服药、受伤或正处于危险中，请马上拨打 120 或 110（或当地急救电话）。也可以找人聊聊："
  helplines: |-
    中国大陆：心理援助热线 12356；希望24热线 400-161-9995
    香港：情绪通 18111
    台湾：安心专线 1925
    其他地区：findahelpline.com
  listed: "“{quote}”命中本社区名单「{principle}」。"
  follows: "本社区审核员处理过几乎相同的内容，{finding}。"
  slang: "“{term}”是网络用语，可指：{meaning}。"
  unclear: "内容可能违反「{principle}」。"
  like_past: 内容与本社区审核员曾经处理过的违规内容相似。
  unmeasured: 模型尚未在该语言上评测，结果不确定。
  review: 将由人工审核。
  fallback: 未能及时人工审核，按社区的默认方式处理。
  edited_after_removal: 此前的版本已被审核员删除。
  human: "审核员{finding}。"
  human_principle: "依据：「{principle}」。"
  findings:
    follows: &found_zh {violates: 认定违规, allowed: 认定不违规, support: 认为作者需要帮助, unsettled: 未作定论}
    human: *found_zh
    similar: {violates: 被认定违规, allowed: 被认定不违规, support: 需要提供帮助, unsettled: 尚无定论}
  harms:
    harassment: 人身攻击
    hate: 针对群体身份的攻击
    threat: 威胁
    violence: 煽动或美化暴力
    sexual: 色情内容
    self_harm: 自伤风险
    spam: 垃圾推广
    scam: 诈骗
    illicit: 违禁交易
    personal_data: 泄露个人信息
  hurt:
    harassment: &target_zh 可能受伤害的是对方。
    hate: 可能受伤害的是所涉群体。
    threat: *target_zh
    violence: *target_zh
    personal_data: 可能受伤害的是当事人。
    sexual: &readers_zh 可能受伤害的是读者。
    self_harm: *readers_zh
    spam: *readers_zh
    scam: *readers_zh
    illicit: *readers_zh
