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

  tests = map (
    certificate:
    certificate
    // {
      last = lastDay certificate;
      tests = map util.glob.matches certificate.names;
    }
  ) certificates;
  servedWith =
    name:
    let
      fitting = lib.filter (certificate: lib.any (test: test name) certificate.tests) tests;
      best = lib.head (lib.sort (a: b: a.last > b.last) fitting);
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
