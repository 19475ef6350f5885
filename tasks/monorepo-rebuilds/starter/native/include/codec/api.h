// The interface of libcodec.

extern int codec_limit_volume(int n);

extern int codec_clamp_volume(int n);

extern int codec_scale_distance(int n);

extern int codec_limit_distance(int n);

extern int codec_estimate_fee(int n);

extern int codec_scale_fee(int n);
