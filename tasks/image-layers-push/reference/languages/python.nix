{
  pkgs,
  sources,
  locks,
  apis,
  ...
}:
service:
let
  python = if service.toolchain == null then pkgs.python3 else service.toolchain;

  paths = sources.ofService service ++ locks.ofService service ++ apis.ofService service;
in
{
  paths = [
    python
    paths
  ];
  command = "${python}/bin/python -s -m main";
  env.PYTHONPATH = builtins.concatStringsSep ":" paths;
  env.PYTHONUNBUFFERED = "1";
}
