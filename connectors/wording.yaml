en:
  folded: "A message from {name} was folded:"
  appeal: "To read why, or to appeal: {link}"
  restored: A moderator has allowed your message. A deleted message cannot be put back, so you are welcome to send it again.
  cleared: A moderator has allowed your message. Its folded copy stays up, and you are welcome to send it again.
  still_deleted: The decision on your message has changed, but it was already deleted and cannot be put back.
  still_folded: The decision on your message has changed, but it was already folded and cannot be unfolded.
  upheld: "A moderator has heard your appeal: {link}"
  at_risk: "URGENT: someone may be at risk of harming themselves. {link}"
  not_reached: "The author could not be reached in private, so they have had no helplines. Please write to them. {link}"
  threat: "URGENT: a possible threat. {link}"
  case: "A message waits for review. {link}"
  reported: "A member reported a message. {link}"
  reported_unread: "A member reported the message {message} in {channel}. It has no text, or is older than the bot."
  quotes: The text that this message quotes may break a rule.
  appealed: "An author has appealed. {link}"
  would: "Shadow mode: this message would have got “{action}”. {link}"
  cannot_fold: "This message should be folded, which cannot be done here, so it is still up. {link}"
  failed: "The bot could not act on a message ({cause}). {link}"
  sanction: "The member {author} has {strikes:g} strikes. Recommended: {recommended}."
  raid: Many risky messages are arriving at once. This may be a raid.
zh:
  folded: "{name} 的一条消息已折叠："
  appeal: "查看理由或提出申诉：{link}"
  restored: 审核员已确认你的消息没有问题。已删除的消息无法恢复，欢迎重新发送。
  cleared: 审核员已确认你的消息没有问题。折叠的副本仍会保留，也欢迎重新发送。
  still_deleted: 对你的消息的处理结果已变更，但消息此前已被删除，无法恢复。
  still_folded: 对你的消息的处理结果已变更，但消息此前已被折叠，无法取消折叠。
  upheld: "审核员已处理你的申诉：{link}"
  at_risk: "紧急：有成员可能有自伤风险。{link}"
  not_reached: "无法私信该成员，对方尚未收到求助热线，请主动联系。{link}"
  threat: "紧急：疑似人身威胁。{link}"
  case: "有一条消息等待审核。{link}"
  reported: "有成员举报了一条消息。{link}"
  reported_unread: "有成员举报了 {channel} 中的消息 {message}。该消息没有文字，或发布于机器人加入之前。"
  quotes: 这条消息引用的内容可能违规。
  appealed: "有作者提出了申诉。{link}"
  would: "影子模式：这条消息本应处理为“{action}”。{link}"
  cannot_fold: "这条消息应当折叠，但此处无法折叠，因此仍在显示。{link}"
  failed: "机器人未能处理一条消息（{cause}）。{link}"
  sanction: "成员 {author} 已有 {strikes:g} 次违规，建议：{recommended}。"
  raid: 短时间内出现大量风险消息，可能有人刷屏。
