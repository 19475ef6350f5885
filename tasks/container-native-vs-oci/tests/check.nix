{ lib, kit, ... }:
let
  inherit (lib) types;
  inherit (kit) option;

  pkgs = kit.pkgs { openssh = kit.package "openssh" { }; };
  services.openssh = {
    enable = option types.bool false;
    package = option types.package pkgs.openssh;
    ports = option (types.listOf types.port) [ 22 ];
  };

  bindMount = kit.types.submodule (
    { name, ... }:
    {
      options = {
        mountPoint = option types.str name;
        hostPath = option (types.nullOr types.str) null;
        isReadOnly = option types.bool true;
      };
    }
  );
  containers = option (types.attrsOf (
    kit.types.submodule {
      autoStart = option types.bool false;
      privateNetwork = option types.bool false;
      bindMounts = option (types.attrsOf bindMount) { };
      config = option kit.types.module { };
      specialArgs = option types.attrs { };
    }
  )) { };

  host = kit.evalModule {
    inherit pkgs;
    module = kit.file "container.nix";
    skeleton = kit.nixos;
    options = { inherit containers services; };
  };
  lab = host.config.containers.ubuntu-lab or { };
  expectLab = kit.expect "containers.ubuntu-lab" lab;

  guest = kit.evalModule {
    inherit pkgs;
    module = lab.config or { };
    specialArgs = lab.specialArgs or { };
    skeleton = kit.nixos;
    options = { inherit services; };
  };

  resolve = mount: {
    inherit (mount) isReadOnly;
    mountPoint = lib.removeSuffix "/" mount.mountPoint;
    hostPath = lib.removeSuffix "/" (lib.defaultTo mount.mountPoint mount.hostPath);
  };

  noOciContainers = kit.expect "" host.defined { virtualisation.oci-containers = kit.undefined; };
in
{
  native-container-shape = [
    (expectLab { autoStart = true; })
    noOciContainers
  ];

  network-and-mounts = [
    (expectLab { privateNetwork = true; })
    (kit.expect "its bind mounts" (map resolve (lib.attrValues lab.bindMounts)) (
      kit.has [
        {
          mountPoint = "/dev/bus/usb";
          hostPath = "/dev/bus/usb";
          isReadOnly = false;
        }
      ]
    ))
  ];

  nested-service-module = kit.within "inside the container" (
    kit.expect "" guest.config { services.openssh.enable = true; }
  );

  no-oci-fields = [
    (expectLab {
      image = kit.absent;
      extraOptions = kit.absent;
    })
    noOciContainers
  ];
}
