{
  mkPackage,
  kernel,
  vgpu-firmware,
}:
mkPackage {
  pname = "vgpu-driver";
  version = "570.1";
  deps = [
    kernel
    vgpu-firmware
  ];
  meta.unfree = true;
  passthru = {
    kernelModule = "vgpu";
    kernelFeatures = [
      "iommu"
      "drm"
    ];
    videoApi = "venc";
  };
}
