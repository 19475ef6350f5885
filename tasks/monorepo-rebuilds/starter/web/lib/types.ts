export type Parcel = PbParcel & { page: 7 };

export type Route = PbRoute & { page: 3 };

export type Invoice = PbInvoice & { page: 4 };
