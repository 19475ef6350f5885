// The interface of libscale.

extern int scale_round_fee(int n);

extern int scale_split_fee(int n);

extern int scale_scale_margin(int n);

extern int scale_limit_margin(int n);

extern int scale_limit_depth(int n);

extern int scale_clamp_depth(int n);
