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
  protected: "“{principle}” speaks for keeping it."
  outweighed: "“{principle}” was weighed, and does not cover it."
  own_rule: "It is like the examples that break this community's rule “{principle}”."
  own_rule_unlikely: "It touches this community's rule “{principle}”, but more likely keeps it."
  listed: "“{quote}” is on this community's list “{principle}”."
  follows: "A moderator here decided a near-copy of it, and {finding}."
  similar: "The most similar case {finding}."
  slang: "“{term}” is slang, and can mean: {meaning}."
  unclear: Its meaning is unclear.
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
    similar: {violates: broke the rules, allowed: was allowed, support: called for help, unsettled: has no clean answer}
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
  protected: "「{principle}」支持保留。"
  outweighed: "已权衡「{principle}」，此处不适用。"
  own_rule: "内容与本社区规则「{principle}」的违规示例相近。"
  own_rule_unlikely: "内容涉及本社区规则「{principle}」，但更可能没有违反。"
  listed: "“{quote}”命中本社区名单「{principle}」。"
  follows: "本社区审核员处理过几乎相同的内容，{finding}。"
  similar: "最相近的案例{finding}。"
  slang: "“{term}”是网络用语，可指：{meaning}。"
  unclear: 内容含义不明确。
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
