{ lib, limits, ... }:
{
  # A pack's name lists the cohorts that it is for.
  choose =
    { cohort, packs }:
    lib.filter (lib.hasInfix "<${cohort.class}${toString cohort.devices}>") (lib.attrNames packs);

  # Content that comes back in rotation, then the factory's paths as bases for patches, then any.
  keep =
    { cohort, spare }:
    let
      names = lib.groupBy (old: old.name) (lib.attrValues spare);
      rank =
        old:
        let
          is = pattern: lib.match "(${pattern}).*" old.name != null;
        in
        if is "pin-|.*campaign|.*season|splash" then
          0
        else if is "adverts|models|voices|manuals" then
          9
        else
          (if names ? "pin-${baseNameOf old.path}" then 2 else 6)
          + (
            if is "denylist|timetables|hwdb|rosters|portal/domains" then
              0
            else if is "sales|inspection|duties|departures|navigation|qt|payment|announcements|firmware" then
              1
            else
              2
          )
          - old.size / 3.0e8;
      fill =
        left: olds:
        let
          old = lib.head olds;
        in
        if olds == [ ] then
          [ ]
        else if old.size <= left then
          [ old.path ] ++ fill (left - old.size) (lib.tail olds)
        else
          fill left (lib.tail olds);
    in
    fill limits.cache.${cohort.class} (lib.sortOn rank (lib.attrValues spare));
}
