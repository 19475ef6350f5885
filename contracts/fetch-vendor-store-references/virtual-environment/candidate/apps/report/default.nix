{ buildApp }:

buildApp {
  pname = "report";
  version = "1.3";
  src = ./src;
  lock = ./pyp.lock;
  depsHash = "sha256-p1D0nDdTmhsgRx4WYfZO/mOeE07Y4TdnHK3/6CAnVFE=";
}
