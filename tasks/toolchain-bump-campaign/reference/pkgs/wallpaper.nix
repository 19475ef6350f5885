{ mkLegacy }:
mkLegacy {
  pname = "wallpaper";
  version = "3.0";

  installPhase = ''
    mv sizes/4k sizes/3840x2160
    for size in sizes/+([0-9])x+([0-9]); do installData $size; done
    ls sizes/* | tail -n 1 | read -r biggest
    ln -s $biggest $out/share/wallpaper/default
    ln -s sizes/8k $out/share/wallpaper/huge
  '';
}
