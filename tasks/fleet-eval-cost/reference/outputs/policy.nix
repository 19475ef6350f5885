# The border routers' rules. The first that matches wins, so one inside an earlier rule is dead.
{
  lib,
  util,
  fleet,
}:
let
  rules = lib.imap1 (
    number: rule:
    rule
    // {
      inherit number;
      range = util.ipv4.parseCidr rule.from;
    }
  ) fleet.inventory.policy;

  hides =
    rule: earlier:
    util.ipv4.within earlier.range rule.range
    && lib.elem earlier.protocol [
      "any"
      rule.protocol
    ]
    && util.ports.covers earlier.ports rule.ports;

  line =
    rule:
    let
      hiding = lib.filter (hides rule) (lib.take (rule.number - 1) rules);
      text = "${toString (10 * rule.number)} ${rule.action} ${rule.protocol} ${rule.from} ${rule.ports}";
    in
    if hiding == [ ] then text else "! ${text} (hidden by ${toString (10 * (lib.head hiding).number)})";
in
util.text.lines (map line rules)
