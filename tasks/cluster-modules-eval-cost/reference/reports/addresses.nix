{
  lib,
  util,
  site,
  ...
}:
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
      first = lib.foldl' (
        at: other:
        if other.first >= at + size || other.first + other.size <= at then
          at
        else
          (other.first + other.size + size - 1) / size * size
      ) range.first state.taken;
      block = if first + size > range.first + range.size then null else { inherit first size; };
      around = lib.partition (other: other.first < first) state.taken;
    in
    {
      taken = around.right ++ lib.optional (block != null) block ++ around.wrong;
      given = state.given // {
        ${claim.name} = lib.mapNullable cidr.show block;
      };
    };
in
{
  pods =
    (lib.foldl' allocate {
      taken = lib.sort (a: b: a.first < b.first) (map cidr.parse reserved);
      given = { };
    } claims).given;
  # The firewall at the edge has no "except".
  firewall = map (
    rule: map cidr.show (cidr.subtract (cidr.parse rule.cidr) (map cidr.parse rule.except))
  ) egress;
}
