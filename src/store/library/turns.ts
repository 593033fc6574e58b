export { awaitTurn, giveWay, Lease } from '../../platform/lease';

export async function awaitLull(): Promise<void> {}
