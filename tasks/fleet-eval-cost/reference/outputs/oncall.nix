# Each day goes to whoever is not away and has had the fewest points. A weekend day is two points.
{
  lib,
  util,
  fleet,
}:
let
  inherit (util.calendar) fromDays toDays weekday;
  inherit (fleet.inventory) oncall today;

  first = toDays today;
  leave = map (entry: entry // { start = toDays entry.from; }) oncall.leave;
  points = day: if weekday day >= 5 then 2 else 1;

  assign =
    shifts: day:
    let
      worked = lib.groupBy (shift: shift.person) shifts;
      load = util.lists.memo present (
        person: util.numbers.sum (lib.catAttrs "points" worked.${person} or [ ])
      );
      isAway =
        person:
        lib.any (
          entry: entry.person == person && entry.start <= day && day < entry.start + entry.days
        ) leave;
      present = lib.filter (person: !isAway person) oncall.people;
      person = if present == [ ] then "nobody" else lib.head (lib.sort (a: b: load a < load b) present);
    in
    shifts
    ++ [
      {
        inherit day person;
        points = points day;
      }
    ];
in
map (shift: "${fromDays shift.day} ${shift.person}") (
  lib.foldl' assign [ ] (lib.range first (first + oncall.days - 1))
)
