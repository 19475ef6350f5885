{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (util) cidr;
  inherit (site.live.network)
    pods
    reserved
    claims
    egress
    ;
  range = cidr.parse pods;

  # Each claim gets the lowest free block of its size, or null.
  allocate =
    state: claim:
    let
      size = lib.elemAt cidr.sizes claim.length;
      offset = foldl' (
        at: other:
        let
          start = other.first - range.first;
          end = start + other.size;
        in
        if at < end && start < at + size then (end + size - 1) / size * size else at
      ) 0 state.taken;
      first = range.first + offset;
      block = if offset + size > range.size then null else { inherit first size; };
      earlier = partition (other: other.first < first) state.taken;
    in
    {
      taken = earlier.right ++ lib.optional (block != null) block ++ earlier.wrong;
      given = state.given // {
        ${claim.name} = lib.mapNullable cidr.show block;
      };
    };
in
{
  pods =
    (lib.foldl' allocate {
      taken = sortOn (block: block.first) (map cidr.parse reserved);
      given = { };
    } claims).given;
  # The firewall at the edge has no "except".
  firewall = map (
    rule: map cidr.show (cidr.subtract (cidr.parse rule.cidr) (map cidr.parse rule.except))
  ) egress;
}
