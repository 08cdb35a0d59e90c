export const PHOTO_LIMITS = { megapixels: 50 };
