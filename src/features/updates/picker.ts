import { rfcPath } from '../../kit/pages/links';
import { pickerPage } from '../../kit/pages/picker-page';

export const updatesPicker = pickerPage('updates', {
  title: 'See what later RFCs changed',
  about: 'An RFC is never edited. Read what later ones say of it, beside the sections that they change.',
  label: 'RFC',
  examples: [
    ['OAuth 2.0', rfcPath(6749, 'updates')],
    ['DNS', rfcPath(1035, 'updates')],
  ],
});
