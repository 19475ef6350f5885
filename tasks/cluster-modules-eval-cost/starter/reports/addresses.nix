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
      blocks = lib.genList (index: {
        first = range.first + index * size;
        inherit size;
      }) (range.size / size);
      block = lib.findFirst (candidate: !lib.any (cidr.overlap candidate) state.taken) null blocks;
    in
    {
      taken = state.taken ++ lib.optional (block != null) block;
      given = state.given // {
        ${claim.name} = lib.mapNullable cidr.show block;
      };
    };
in
{
  pods =
    (lib.foldl' allocate {
      taken = map cidr.parse reserved;
      given = { };
    } claims).given;
  # The firewall at the edge has no "except".
  firewall = map (
    rule: map cidr.show (cidr.subtract (cidr.parse rule.cidr) (map cidr.parse rule.except))
  ) egress;
}
