{
  lib,
  util,
  fleet,
}:
host:
let
  restrictions =
    user:
    if user.admin then
      ""
    else
      ("restrict,pty${lib.optionalString host.settings.ssh.forwarding or false ",port-forwarding"} ");
  keysOf = user: map (key: "${restrictions user}${key} ${user.name}") user.keys;
in
util.text.lines (lib.concatMap keysOf (lib.sort (a: b: a.uid < b.uid) host.users))
