import { rfcPath } from '../../kit/pages/links';
import { pickerPage } from '../../kit/pages/picker-page';

export const comparePicker = pickerPage('compare', {
  title: 'Compare two documents',
  about: 'Where each section went, and which requirements changed, with the differing words marked.',
  label: 'Older RFC or draft',
  more: { name: 'to', label: 'Newer documents', placeholder: 'Those that replace it' },
  examples: [
    ['HTTP/2, old and new', rfcPath(7540, 'compare')],
    ['TCP, old and new', rfcPath(793, 'compare')],
  ],
});
