# A schedule is the minute and hour fields of a crontab line, as in `0,30 8-18/2`.
{ lib, util }:
let
  expand =
    highest: field:
    lib.concatMap (
      term:
      let
        parts = builtins.match "([*]|([0-9]+)(-([0-9]+))?)(/([0-9]+))?" term;
        number =
          index: default:
          if lib.elemAt parts index == null then default else builtins.fromJSON (lib.elemAt parts index);
        first = number 1 0;
        last = number 3 (number 1 highest);
        step = number 5 1;
      in
      lib.genList (index: first + index * step) ((last - first) / step + 1)
    ) (util.text.split "," field);
in
{
  # The minutes of the day at which it fires, in order.
  starts =
    schedule:
    let
      fields = util.text.split " " schedule;
      minutes = lib.intersectLists (expand 59 (lib.head fields)) (lib.range 0 59);
      hours = expand 23 (lib.last fields);
    in
    lib.concatMap (hour: map (minute: hour * 60 + minute) minutes) (
      lib.intersectLists hours (lib.range 0 23)
    );
}
