# Each name is served with the certificate for it that lasts longest.
{
  lib,
  util,
  fleet,
}:
let
  inherit (util.calendar) fromDays toDays weekday;
  inherit (fleet.inventory) certificates today;

  lastDay = certificate: toDays certificate.issued + certificate.days;

  # After two thirds of its life, and never at the weekend.
  renewal =
    certificate:
    let
      due = toDays certificate.issued + certificate.days * 2 / 3;
    in
    due - lib.max 0 (weekday due - 4);

  servedWith =
    name:
    let
      fitting = lib.filter (
        certificate: lib.any (pattern: util.glob.matches pattern name) certificate.names
      ) certificates;
      best = lib.head (lib.sort (a: b: lastDay a > lastDay b) fitting);
    in
    if fitting == [ ] then null else best.id;
in
{
  served = lib.genAttrs (lib.catAttrs "fqdn" (fleet.select "role=web|role=api|role=mail")) servedWith;
  renewals = map (certificate: {
    inherit (certificate) id;
    on = fromDays (renewal certificate);
    expired = lastDay certificate < toDays today;
  }) certificates;
}
