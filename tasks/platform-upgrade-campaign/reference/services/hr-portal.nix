{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
    profiles.web
    profiles.access
  ];

  owner = "identity";
  access = {
    endpoints = [
      "/pay"
      "/pay/slips"
      "/people"
    ];
    rules = [
      {
        prefix = "/pay/slips";
        groups = [ "payroll" ];
      }
      {
        prefix = "/";
        groups = [ "staff" ] ++ lib.optional (!plat.production) "testers";
      }
    ];
  };
}
