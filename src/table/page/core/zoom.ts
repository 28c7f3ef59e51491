/**
 * The cards take every touch for play, so that a resting thumb does not turn a drag into a pinch.
 * A zoomed page may show nothing but cards, and then they must let the pinch through.
 */
export function followZoom(): void {
  const setZoomed = (isZoomed: boolean) => document.documentElement.classList.toggle('zoomed', isZoomed);
  const measure = () => setZoomed((visualViewport?.scale ?? 1) > 1.01);
  if (window === parent) {
    visualViewport?.addEventListener('resize', measure);
    measure();
    return;
  }
  // A frame is not told the scale. It sees only that the browser has taken a second finger for itself.
  addEventListener('pointercancel', ({ isPrimary }) => isPrimary || setZoomed(true));
}
