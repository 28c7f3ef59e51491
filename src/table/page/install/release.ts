export const RELEASE = document.querySelector<HTMLMetaElement>('meta[name=release]')?.content ?? '';
