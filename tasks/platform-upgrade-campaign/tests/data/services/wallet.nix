{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.jvm
    ../common/mesh.nix
    profiles.objectives
  ];

  owner = "payments";
  ports.grpc = plat.port 140;
  database.enable = true;
  jvm.properties."wallet.limit" = toString (500 * site.scale);
  objectives = {
    availability = "99.975";
    slack = 4;
    ignore = [
      502
      504
    ];
  };
}
