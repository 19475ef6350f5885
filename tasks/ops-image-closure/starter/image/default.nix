{
  lib,
  runCommand,
  runtimeShell,
  pkgs,
}:
let
  profiles = import ./profiles.nix pkgs;
  programs = lib.concatLists (lib.attrValues profiles);
  commands = import ./commands.nix pkgs;

  installCommand = name: command: ''
    cat >$out/bin/${name} <<'EOF'
    #!${runtimeShell} -e
    export PATH=${lib.makeBinPath command.path}
    input=$(</dev/stdin)
    ${command.script}
    EOF
    chmod +x $out/bin/${name}
  '';

  # The inventory service compares this with the vendors' advisories.
  manifest =
    map
      (package: {
        inherit (package) pname version;
        inherit (package.meta) description;
        outputs = map (output: package.${output}) package.outputs;
      })
      (
        programs
        ++ [
          pkgs.glyph
          pkgs.sealtls
          pkgs.sealtls_1
          pkgs.toolchain
          pkgs.unidata
          pkgs.xwin
          pkgs.zpack_1_2
        ]
      );
in
runCommand "scan-station" { manifest = builtins.toJSON manifest; } ''
  mkdir -p $out/bin $out/etc
  for package in ${toString programs}; do
    ln -s -t $out/bin $package/bin/*
  done
  ${lib.concatStrings (lib.mapAttrsToList installCommand commands)}
  echo "$manifest" >$out/etc/manifest.json
''
