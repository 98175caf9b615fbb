# A measure says what was decided. Only the platform knows what became of the post, which it may have deleted for good.
en:
  measures:
    allow: The post is allowed.
    notice: The post is allowed, with a note to readers that it may be ambiguous.
    fold: The post is collapsed. Readers can still open it.
    review: The post is allowed until a moderator has looked at it.
    held: The post is hidden until a moderator has looked at it.
    remove: The post is removed.
    support: The post is allowed, and nothing is held against you.
  automated: Software detected this and made the decision. No person has looked at it yet.
  human: Software read the post first, and a moderator made the decision.
  human_after_report: Someone reported the post, and a moderator made the decision.
  redress: You can appeal free of charge for six months. A person will hear it, and where possible not the one who decided. This takes nothing from your right to go to a dispute settlement body or a court.
  no_redress: No appeal is open to you here. This takes nothing from your right to go to a dispute settlement body or a court.
zh:
  measures:
    allow: 该内容可以保留。
    notice: 该内容可以保留，同时提示读者可能有歧义。
    fold: 内容已折叠，读者仍可展开查看。
    review: 该内容暂时可以保留，等待人工审核。
    held: 内容暂时隐藏，等待人工审核。
    remove: 内容已删除。
    support: 该内容可以保留，你不会因此受到任何处罚。
  automated: 该内容由程序识别并作出处理，尚未经过人工审核。
  human: 该内容先经程序识别，再由审核员作出处理。
  human_after_report: 该内容被举报后，由审核员作出处理。
  redress: 六个月内可以免费申诉。申诉由人工处理，并尽可能交给另一位审核员。这不影响你寻求争议解决机构或法院救济的权利。
  no_redress: 目前不能在此申诉。这不影响你寻求争议解决机构或法院救济的权利。
