{
  description = "Shortest safe paths between ports.";
  language = "cpp";
  dependsOn = [ "geodesy" ];
  libraries = [
    "grpc"
    "icu"
  ];
  tools = [
    "cuda-nvcc"
    "protoc"
  ];
  checkInputs = [
    "ffmpeg-full"
    "postgres-jit"
  ];
  docInputs = [ "texlive-full" ];
}
