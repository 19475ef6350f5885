{
  lib,
  util,
  inventory,
}:
lib.fix (
  fleet:
  let
    part =
      file:
      import file {
        inherit
          lib
          util
          inventory
          fleet
          ;
      };
  in
  {
    inherit inventory;
    schemaErrors = part ./schema.nix;
    inherit (part ./hosts.nix) hosts select;
    inherit (part ./services.nix)
      services
      servicesOn
      instancesOf
      clientsOf
      needsOf
      needNames
      perName
      perService
      ;
    inherit (part ./people.nix) usersOn;
  }
)
