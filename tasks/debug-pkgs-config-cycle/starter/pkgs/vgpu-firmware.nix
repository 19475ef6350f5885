{ mkPackage }:
mkPackage {
  pname = "vgpu-firmware";
  version = "2025.06";
  meta.unfree = true;
}
