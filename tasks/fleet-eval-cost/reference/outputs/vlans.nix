# A tenant keeps the VLAN that it asks for. The others get the lowest that are free.
{ lib, fleet, ... }:
let
  inherit (fleet.inventory) tenants;
  pinned = lib.catAttrs "vlan" tenants;

  allocate =
    given: tenant:
    let
      used = pinned ++ lib.catAttrs "value" given;
      firstFree = vlan: if !lib.elem vlan used then vlan else firstFree (vlan + 1);
    in
    given ++ [ (lib.nameValuePair tenant.name (tenant.vlan or (firstFree 100))) ];
in
lib.listToAttrs (lib.foldl' allocate [ ] tenants)
