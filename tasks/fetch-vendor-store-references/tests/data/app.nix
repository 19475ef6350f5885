# An unseen application, built as today or after an update of the toolchain and a move of the mirror.
{
  updated,
  depsHash,
  project ? <project>,
  moved ? updated,
}:
let
  today = import <minipkgs> { };
  next = today.extend (
    _: prev: {
      bash = prev.bash // {
        outPath = builtins.path {
          name = "bash-next";
          path = <minipkgs/host/bash>;
        };
      };
      python3 = today.runCommand "python3-next" { meta.mainProgram = "python3"; } ''
        site=$out/lib/$(basename "$(readlink -f /usr/bin/python3)")/site-packages
        mkdir -p $out/bin $site
        ln -s /usr/bin/python3 $out/bin
        echo "home = /usr/bin" >$out/pyvenv.cfg
        cp ${./next_python.py} $site/next_python.py
        echo "import next_python" >$site/next.pth
      '' // { inherit (prev.python3) sitePackages; };
    }
  );
  smallerMirror = builtins.path {
    name = "moved-mirror";
    path = ./mirror;
    filter = path: _: baseNameOf path != "unused-1.0";
  };
  repo = import project {
    pkgs = if updated then next else today;
    mirror = if moved then smallerMirror else ./mirror;
  };
in
repo.buildApp {
  pname = "oven";
  version = "5";
  src = ./app/src;
  lock = ./app/pyp.lock;
  inherit depsHash;
}
