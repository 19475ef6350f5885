# Dates are written 2027-03-09, and counted in days from 1970-01-01.
{ lib, util }:
let
  inherit (util.numbers) sum;
  isLeap = year: lib.mod year 4 == 0 && (lib.mod year 100 != 0 || lib.mod year 400 == 0);
  monthLengths = year: [
    31
    (if isLeap year then 29 else 28)
    31
    30
    31
    30
    31
    31
    30
    31
    30
    31
  ];
  yearLength = year: if isLeap year then 366 else 365;
  yearStart =
    year:
    if year < 1970 then
      0
    else
      365 * (year - 1970) + (year - 1969) / 4 - (year - 1901) / 100 + (year - 1601) / 400;
  twoDigits = number: if number < 10 then "0${toString number}" else toString number;

  # The period in which a day falls, and the days that are left over.
  locate =
    lengthOf: period: days:
    if days < lengthOf period then
      { inherit period days; }
    else
      locate lengthOf (period + 1) (days - lengthOf period);
in
{
  toDays =
    date:
    let
      field =
        index: builtins.fromJSON (lib.elemAt (builtins.match "([0-9]+)-0?([0-9]+)-0?([0-9]+)" date) index);
    in
    yearStart (field 0) + sum (lib.take (field 1 - 1) (monthLengths (field 0))) + field 2 - 1;

  fromDays =
    days:
    let
      guess = 1970 + lib.max 0 days / 366;
      year = locate yearLength guess (days - yearStart guess);
      month = locate (lib.elemAt (monthLengths year.period)) 0 year.days;
    in
    "${toString year.period}-${twoDigits (month.period + 1)}-${twoDigits (month.days + 1)}";

  # Monday is 0.
  weekday = days: lib.mod (days + 3) 7;

  clock = minute: "${twoDigits (minute / 60)}:${twoDigits (lib.mod minute 60)}";
}
