{ lib, kit, ... }:
let
  fleet = import (kit.file "default.nix") { inherit lib; };
  system =
    platform: profiles: module:
    fleet.mkSystem {
      name = "probe";
      inherit platform profiles;
      modules = [ module ];
    };
  hypervisor = system "metal" [ "hypervisor" ];
  guest = platform: profiles: module: {
    inherit platform profiles;
    modules = [ module ];
  };
  guestOf = host: name: host.config.guests.${name}.system;
  manifestOf = it: it.config.system.manifest;

  works = value: (builtins.tryEval (builtins.deepSeq value null)).success;
  fails = label: value: kit.require (!works value) "expected an error from ${label}, found a value";
  buildable = it: lib.filter (name: works it.pkgs.${name}.outPath);

  package = final: arguments: final.callPackage ({ mkPackage }: mkPackage ({ version = "1"; } // arguments)) { };
  unfree = final: pname: deps: package final { inherit pname deps; meta.unfree = true; };
  extras.nixpkgs.overlays = [
    (final: _: {
      game = unfree final "game" [ ];
      codec = unfree final "codec" [ ];
      blob = unfree final "blob" [ ];
      shim = package final { pname = "shim"; deps = [ final.blob ]; };
      other-driver = package final {
        pname = "other";
        deps = [ final.kernel final.shim final.ffmpeg ];
        meta.unfree = true;
        passthru = {
          kernelModule = "other";
          kernelFeatures = [ "dma" "modules" ];
        };
      };
    })
  ];
  otherDriver = { pkgs, ... }: { hardware.gpu.package = pkgs.other-driver; };
  # Leaves a mark on openssl each time that it is applied.
  marking = mark: {
    nixpkgs.overlays = [
      (final: prev: {
        openssl = package final {
          pname = "openssl";
          flags = prev.openssl.marks or [ ] ++ [ mark ];
          passthru.marks = prev.openssl.marks or [ ] ++ [ mark ];
        };
      })
    ];
  };
  # Other teams' recipes: two that cannot be built for a GPU, and one that does more with its argument.
  prebuilt.nixpkgs.overlays = [
    (final: _: {
      kernel = package final { pname = "vendor-kernel"; };
      ffmpeg = package final { pname = "ffmpeg-bin"; };
    })
  ];
  elaborate.nixpkgs.overlays = [
    (final: _: {
      kernel = final.callPackage ({ mkPackage, version ? "6.12", features ? [ "rt" ] }: mkPackage {
        pname = "linux";
        inherit version;
        flags = features;
        deps = lib.optional (lib.elem "iommu" features) (unfree final "microcode" [ ]);
        passthru = { inherit features; isLts = true; hasDrm = lib.elem "drm" features; };
      }) { };
      kernel-next = final.kernel.override { version = "7.0"; };
    })
  ];
  marksIn = it: (lib.head it.pkgs.ffmpeg.deps).marks;
  swapping.nixpkgs.overlays = lib.mkAfter [
    (final: prev: {
      kernel = final.kernel-lts.override { features = [ "drm" "rt" ]; };
      ffmpeg = prev.ffmpeg.override { videoApi = "slow"; };
    })
  ];
  buildOf = it: { inherit (it.pkgs.kernel) version features; inherit (it.pkgs.ffmpeg) videoApi; };
  pathsOf = it: [ it.pkgs.kernel.drvPath it.pkgs.ffmpeg.drvPath ];
  untouched = buildOf (system "metal" [ ] { });

  nested = hypervisor {
    imports = [ extras (marking "host") ];
    nixpkgs.allowedUnfree = [ "game" ];
    guests.plain = guest "container" [ ] { };
    guests.middle = guest "vm" [ "hypervisor" ] {
      imports = [ (marking "middle") ];
      nixpkgs.allowedUnfree = [ "codec" ];
      guests.inner = guest "container" [ "gpu" ] (marking "inner");
    };
  };
  middle = guestOf nested "middle";
  inner = guestOf middle "inner";
  withOther = system "vm" [ "gpu" ] { imports = [ extras otherDriver ]; };
  named = name: kit.containing "-${name}";
  studio = fleet.hosts.studio;
in
{
  studio-evaluates = [
    (kit.expect "studio" (manifestOf studio) {
      name = "studio";
      packages = [ (named "vgpu-driver-570.1") ];
      ports = [ 443 8554 ];
      users = [ "guest-render" "nginx" ];
      services.guest-render = "${studio.pkgs.qemu}/bin/run render";
      boot.modules = [ "kvm" "nvme" "vgpu" ];
      guests.render = {
        platform = "vm";
        packages = [ (named "vgpu-driver-570.1") ];
        services.transcode = kit.containing studio.pkgs.ffmpeg.outPath;
        boot.modules = [ "vgpu" "virtio" ];
      };
    })
    (kit.expect "studio's packages" studio.pkgs {
      openssl.drvPath = (fleet.hosts.front.pkgs.openssl.override { fips = true; }).drvPath;
      ffmpeg.videoApi = "venc";
    })
    (kit.expect "front" (manifestOf fleet.hosts.front) { ports = [ 443 ]; packages = [ ]; boot.modules = [ "virtio" ]; })
  ];

  guests-and-platforms = [
    (kit.expect "nested guests" (manifestOf nested) {
      users = [ "guest-middle" "guest-plain" ];
      services.guest-plain = "${nested.pkgs.crun}/bin/run plain";
      boot.modules = [ "kvm" "nvme" "vgpu" ];
      guests.plain = { devices = [ ]; packages = [ ]; boot = kit.absent; };
      guests.middle = {
        boot.modules = [ "vgpu" "virtio" ];
        guests.inner = { name = "inner"; devices = [ "/dev/gpu0" ]; };
      };
    })
    (kit.expect "a container with guests" (manifestOf (system "container" [ "hypervisor" "gpu" ] {
      guests."a.b" = guest "container" [ "web" ] { } // { ports = [ 81 ]; };
      guests.off = { enable = false; platform = "vm"; };
    })) { ports = [ 81 ]; users = [ "guest-a.b" ]; devices = [ "/dev/gpu0" ]; guests."a.b".ports = [ 443 ]; })
    (kit.expect "a host whose guest is off" (manifestOf (hypervisor {
      guests.off = guest "vm" [ "gpu" ] (throw "broken") // { enable = false; ports = [ 81 ]; };
    })) { ports = [ ]; users = [ ]; packages = [ ]; services = kit.exactly { }; guests = kit.exactly { }; boot.modules = [ "nvme" ]; })
    (kit.expect "a host that keeps its GPU off" (manifestOf (hypervisor {
      hardware.gpu.enable = false;
      nixpkgs.allowedUnfree = [ "vgpu-driver" "vgpu-firmware" ];
      guests.g = guest "container" [ "gpu" ] { };
    })) { packages = [ ]; boot.modules = [ "nvme" ]; })
    (kit.expect "imports chosen by platform" (manifestOf (hypervisor {
      guests.g = guest "container" [ ] ({ platform, ... }: { imports = [ { users = [ platform ]; } ]; });
    })) { guests.g.users = [ "container" ]; })
    (kit.expect "a host whose guests use no GPU" (manifestOf (hypervisor {
      guests.g = guest "container" [ ] { };
      guests.h = guest "container" [ "hypervisor" ] { };
    })) { packages = [ ]; boot.modules = [ "nvme" ]; })
    (fails "a vm in a container" (manifestOf (system "container" [ "hypervisor" ] { guests.g.platform = "vm"; })))
    (fails "boot options in a container" (manifestOf (system "container" [ "gpu" ] { boot.kernelModules = [ "x" ]; })))
    (fails "container options on metal" (manifestOf (system "metal" [ "gpu" ] { container.devices = [ "x" ]; })))
    (fails "a misspelt option in a guest" (manifestOf (hypervisor { guests.g = guest "vm" [ ] { firewal.ports = [ 1 ]; }; })))
  ];

  overlays-inherited = [
    (kit.equals "the overlays of the host" [ "host" ] (marksIn nested))
    (kit.equals "the overlays of a guest" [ "host" ] (marksIn (guestOf nested "plain")))
    (kit.equals "the overlays of a guest's guest" [ "host" "middle" "inner" ] (marksIn inner))
    (kit.equals "overlays with conditions of their own" [ "on" ] (marksIn (guestOf (hypervisor {
      nixpkgs.overlays = map (lib.mkIf true) (marking "on").nixpkgs.overlays ++ map (lib.mkIf false) (marking "off").nixpkgs.overlays;
      guests.g = guest "container" [ ] { };
    }) "g")))
    (kit.equals "the driver's kernel" [ withOther.pkgs.kernel.drvPath ] [ (lib.head withOther.config.hardware.gpu.package.deps).drvPath ])
    (kit.equals "a guest's default driver" "other" (guestOf (hypervisor {
      imports = [ extras otherDriver ];
      guests.g = guest "vm" [ "gpu" ] { };
    }) "g").config.hardware.gpu.package.pname)
  ];

  unfree-stays-refused =
    let
      all = [ "game" "codec" "blob" "other-driver" "vgpu-driver" "vgpu-firmware" ];
      off = hypervisor extras;
      ownDriver = hypervisor {
        imports = [ extras ];
        guests.g = guest "container" [ "gpu" ] otherDriver;
      };
      namesakes = system "metal" [ "gpu" ] {
        imports = [ extras ];
        nixpkgs.overlays = [
          (final: prev: {
            kernel-vendor = unfree final "linux" [ ];
            vgpu-driver = prev.vgpu-driver.override {
              vgpu-firmware = unfree final "bundle" [ final.shim (package final { pname = "shim"; deps = [ final.codec ]; }) ];
            };
          })
        ];
      };
    in
    [
      (kit.equals "what is allowed without a GPU" [ ] (buildable off all))
      (kit.expect "a refused package" off.pkgs.game { name = "game-1"; pname = "game"; version = "1"; meta.unfree = true; })
      (fails "the drvPath of a refused package" off.pkgs.game.drvPath)
      (kit.equals "what names with conditions of their own allow" [ "codec" ] (buildable (hypervisor {
        imports = [ extras ];
        nixpkgs.allowedUnfree = [ (lib.mkIf false "game") (lib.mkIf true "codec") ];
      }) all))
      (kit.equals "what another driver allows" [ "blob" "other-driver" ] (buildable withOther all))
      (kit.equals "what the host allows" [ "game" "vgpu-driver" "vgpu-firmware" ] (buildable nested all))
      (kit.equals "what a guest's guest allows" [ "game" "codec" "vgpu-driver" "vgpu-firmware" ] (buildable inner all))
      (kit.equals "what a guest's own driver allows" [ "blob" "other-driver" ] (buildable (guestOf ownDriver "g") all))
      (kit.equals "what a guest without a GPU allows" [ "game" ] (buildable (guestOf nested "plain") all))
      (fails "the output of a refused package" (off.pkgs.game.out or off.pkgs.game).outPath)
      (kit.equals "what a driver with namesakes allows" [ "codec" "blob" "vgpu-driver" ] (
        buildable namesakes [ "codec" "blob" "vgpu-driver" "kernel-vendor" ]
      ))
      (kit.equals "what that guest's host allows" [ "vgpu-driver" "vgpu-firmware" ] (buildable ownDriver all))
    ];

  driver-shapes-packages =
    let
      swapped = { version = "6.6.94"; features = [ "drm" "rt" "iommu" ]; videoApi = "venc"; };
    in
    [
      (kit.equals "a guest whose own guest has a GPU" (untouched // { features = [ "modules" "iommu" "drm" ]; videoApi = "venc"; }) (buildOf middle))
      (kit.equals "a driver with no videoApi" (untouched // { features = [ "modules" "dma" ]; }) (buildOf withOther))
      (kit.equals "its kernel modules" [ "other" "virtio" ] (manifestOf withOther).boot.modules)
      (kit.equals "a container" (untouched // { videoApi = "venc"; }) (buildOf (system "container" [ "gpu" ] { })))
      (kit.equals "swapped packages" swapped (buildOf (system "metal" [ "gpu" ] swapping)))
      (kit.equals "packages swapped in a guest" swapped (buildOf (guestOf (hypervisor { guests.g = guest "vm" [ "gpu" ] swapping; }) "g")))
      (kit.equals "packages swapped by force" swapped (buildOf (system "metal" [ "gpu" ] {
        nixpkgs.overlays = lib.mkForce swapping.nixpkgs.overlays;
      })))
      (kit.equals "a guest with another driver than its host" (untouched // { features = [ "modules" "dma" ]; }) (buildOf (guestOf (hypervisor {
        guests.g = guest "vm" [ "gpu" ] { imports = [ extras otherDriver ]; };
      }) "g")))
      (kit.expect "a kernel that does more with its features" (system "metal" [ "gpu" ] elaborate).pkgs {
        kernel = { hasDrm = true; deps = [ { pname = "microcode"; } ]; outPath = kit.string; };
        kernel-next = { version = "7.0"; features = [ "rt" "iommu" "drm" ]; };
      })
    ];

  unused-features-change-nothing =
    let
      # The same module in a plain system, and in a hypervisor that uses neither guests nor its GPU.
      sameWith = label: module:
        let
          plain = system "metal" [ ] module;
          idle = hypervisor { imports = [ module ]; guests.off = { enable = false; platform = "vm"; }; };
        in
        kit.within "with ${label}" [
          (kit.equals "an idle hypervisor's kernel and ffmpeg" (pathsOf plain) (pathsOf idle))
          (kit.equals "an idle hypervisor" (manifestOf plain // { guests = { }; }) (manifestOf idle))
        ];
    in
    [
      (sameWith "swapped packages" swapping)
      (sameWith "prebuilt packages" prebuilt)
      (sameWith "defaults" ({ pkgs, ... }: {
        nixpkgs.overlays = lib.mkDefault (extras.nixpkgs.overlays ++ elaborate.nixpkgs.overlays);
        nixpkgs.allowedUnfree = lib.mkDefault [ "game" ];
        system.packages = lib.mkDefault [ pkgs.game or pkgs.nginx ];
        firewall.ports = lib.mkDefault [ 22 ];
        users = lib.mkDefault [ "admin" ];
        services = lib.mkDefault { ssh.command = "sshd"; };
      }))
      (kit.equals "a hypervisor whose GPU is on by its own default" [ "nvme" "vgpu" ] (manifestOf (hypervisor {
        hardware.gpu.enable = lib.mkDefault true;
      })).boot.modules)
      (kit.equals "a guest without a GPU, on a host with one" untouched (buildOf (guestOf nested "plain")))
    ];

  options-may-read-pkgs =
    let
      ifNewer = version: { pkgs, ... }: {
        hardware.gpu.enable = lib.versionAtLeast pkgs.kernel.version version && pkgs.ffmpeg.version != "";
      };
    in
    [
      (kit.equals "a GPU that the kernel is new enough for" [ "nvme" "vgpu" ] (manifestOf (hypervisor (ifNewer "6"))).boot.modules)
      (kit.equals "a GPU that the kernel is too old for" untouched (buildOf (hypervisor (ifNewer "7"))))
      (kit.equals "such a GPU in a guest" [ "kvm" "nvme" "vgpu" ] (manifestOf (hypervisor { guests.g = guest "vm" [ "hypervisor" ] (ifNewer "6"); })).boot.modules)
      (kit.equals "a GPU that depends on what a kernel passes through" [ "nvme" "vgpu" ] (manifestOf (hypervisor ({ pkgs, ... }: {
        imports = [ elaborate ];
        hardware.gpu.enable = pkgs.kernel.isLts;
      }))).boot.modules)
      (kit.expect "options made from packages" (manifestOf (hypervisor ({ pkgs, ... }: {
        imports = [ extras ];
        nixpkgs.allowedUnfree = [ pkgs.game.pname ];
        system.packages = [ pkgs.game ];
        hardware.gpu.package = if pkgs.kernel.version == "6.15.4" then pkgs.other-driver else pkgs.vgpu-driver;
        guests.${pkgs.ffmpeg.pname} = guest "container" [ "gpu" ] { } // { enable = pkgs.vgpu-driver.meta.unfree; };
      }))) { packages = kit.inAnyOrder [ (named "game-1") (named "other-1") ]; users = [ "guest-ffmpeg" ]; })
    ];
}
