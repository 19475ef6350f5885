{
  pillow = {
    fromSource = true;
    buildInputs = [ "tk" ];
  };
  opencv-python = {
    buildInputs = [ "cmake" ];
    wrapWith = [ "mesa" ];
  };
  av = {
    fromSource = true;
  };
  weasyprint = {
    wrapWith = [ "fonts-all" ];
  };
  playwright = {
    wrapWith = [
      "chromium"
      "firefox"
    ];
  };
  lxml = {
    fromSource = true;
  };
  librosa = {
    wrapWith = [ "ffmpeg-full" ];
  };
}
