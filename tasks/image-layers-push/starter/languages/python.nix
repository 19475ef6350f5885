{
  pkgs,
  build,
  sources,
  locks,
  apis,
  ...
}:
service:
let
  python = if service.toolchain == null then pkgs.python3 else service.toolchain;

  environment = build.link {
    name = "${service.name}-venv";
    paths = locks.ofService service ++ apis.ofService service ++ sources.workspace service;
  };

  application = build.copy {
    name = "${service.name}-app";
    paths = [ (sources.ofService service) ] ++ service.data;
  };
in
{
  paths = [
    python
    environment
    application
  ];
  command = "${python}/bin/python -s ${application}/main.py";
  env.PYTHONUNBUFFERED = "1";
}
